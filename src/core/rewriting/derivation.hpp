// A whole derivation as a value: its steps, without the words between them.
#pragma once

#include <cstdint>
#include <span>

#include "core/rewriting/rules.hpp"

namespace hanoi {

// The user's choice of match for one step. Every other step takes the leftmost match, so a link
// stays short however long the derivation is.
struct Pick {
  int step = 0;
  Match match;
  bool operator==(const Pick&) const = default;
};

enum class Ending { finished, too_many_steps, too_many_letters, too_much_work };

struct Derivation {
  Word start;
  std::vector<Match> steps;
  // The word after the last step. It is final only if the derivation finished.
  Word last;
  Ending ending = Ending::finished;
  // False if a pick named no real match, or a step that was never reached.
  bool picks_fit = true;
};

// `picks` are in order of step. Stops at the bounds in rules.hpp, or after about `most_work`
// comparisons of letters.
Derivation derive(const Rules& rules, Word start, std::span<const Pick> picks,
                  std::int64_t most_work);

// The word after the first `steps` steps.
Word word_after(const Rules& rules, const Derivation& derivation, int steps);

// The fewest picks that make a derivation begin with these steps.
std::vector<Pick> picks_for(const Rules& rules, WordView start, std::span<const Match> steps);

// "Did not finish: ...", for any ending but `finished`.
std::string why_unfinished(const Derivation& derivation);

}  // namespace hanoi
