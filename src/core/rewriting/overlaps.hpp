// Critical pairs: the shortest words in which two matches share a letter. If the rules always
// end, then the order of steps can change the final word only through a pair that does not rejoin.
#pragma once

#include "core/rewriting/rules.hpp"

namespace hanoi {

enum class Rejoins { yes, no, unknown };

struct Overlap {
  struct Side {
    Match match;
    Word result;
    std::vector<std::string> finals;
  };
  Word word;
  Side first;
  Side second;
  Rejoins rejoins = Rejoins::unknown;
};

struct Overlaps {
  std::vector<Overlap> found;
  // False if the search ran out of its few milliseconds of work.
  bool complete = true;
};

Overlaps find_overlaps(const Rules& rules);

}  // namespace hanoi
