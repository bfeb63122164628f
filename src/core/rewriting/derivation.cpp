#include "core/rewriting/derivation.hpp"

#include "core/rewriting/rewriter.hpp"
#include "core/text/text.hpp"

namespace hanoi {

Derivation derive(const Rules& rules, Word start, std::span<const Pick> picks,
                  std::int64_t most_work) {
  Derivation derivation{std::move(start)};
  Rewriter rewriter(rules, derivation.start);
  rewriter.limit_work(most_work);
  while (auto match = rewriter.leftmost()) {
    const auto step = static_cast<int>(derivation.steps.size());
    if (!picks.empty() && picks.front().step == step && rewriter.matches(picks.front().match)) {
      match = picks.front().match;
      picks = picks.subspan(1);
    }
    const Rule& rule = rules[match->rule];
    if (step == most_own_steps) {
      derivation.ending = Ending::too_many_steps;
      break;
    }
    if (rewriter.size() - std::ssize(rule.left) + std::ssize(rule.right) > most_own_letters) {
      derivation.ending = Ending::too_many_letters;
      break;
    }
    rewriter.apply(*match);
    derivation.steps.push_back(*match);
  }
  if (rewriter.work() > most_work) derivation.ending = Ending::too_much_work;
  derivation.picks_fit = picks.empty();
  derivation.last = rewriter.word();
  return derivation;
}

Word word_after(const Rules& rules, const Derivation& derivation, int steps) {
  if (steps == 0) return derivation.start;
  if (steps == std::ssize(derivation.steps)) return derivation.last;
  Rewriter rewriter(rules, derivation.start);
  for (const Match match : std::span(derivation.steps).first(steps)) rewriter.apply(match);
  return rewriter.word();
}

std::vector<Pick> picks_for(const Rules& rules, WordView start, std::span<const Match> steps) {
  std::vector<Pick> picks;
  Rewriter rewriter(rules, start);
  for (int step = 0; step < std::ssize(steps); ++step) {
    if (rewriter.leftmost() != steps[step]) picks.push_back({step, steps[step]});
    rewriter.apply(steps[step]);
  }
  return picks;
}

std::string why_unfinished(const Derivation& derivation) {
  const std::string cause =
      derivation.ending == Ending::too_many_steps ? "a rule still matches"
      : derivation.ending == Ending::too_many_letters
          ? concat("the word would pass ", counted(most_own_letters, "letter"))
          : "these rules are too slow to search for";
  return concat("Did not finish: after ", counted(std::ssize(derivation.steps), "step"), ' ', cause,
                '.');
}

}  // namespace hanoi
