#include "core/rewriting/overlaps.hpp"

#include <algorithm>

#include "core/rewriting/word_graph.hpp"

namespace hanoi {
namespace {

Overlap follow(const Rules& rules, const Word& word, Match first, Match second,
               std::int64_t& work) {
  const auto side = [&](Match match) {
    return Overlap::Side{match, rewritten(rules, word, match)};
  };
  Overlap overlap{word, side(first), side(second)};
  constexpr WordGraph::Limits limits{200, 1 << 16};
  WordGraph one(rules, overlap.first.result, limits);
  WordGraph other(rules, overlap.second.result, limits);
  work = other.explore(one.explore(work - 100 * std::ssize(rules)));
  overlap.first.finals = one.finals();
  overlap.second.finals = other.finals();
  if (std::ranges::any_of(one.nodes(),
                          [&](const auto& node) { return other.find(node.word).has_value(); })) {
    overlap.rejoins = Rejoins::yes;
  } else if (one.complete() && other.complete()) {
    overlap.rejoins = Rejoins::no;
  }
  return overlap;
}

}  // namespace

Overlaps find_overlaps(const Rules& rules) {
  Overlaps overlaps;
  std::int64_t work = 2'000'000;
  for (int outer = 0; outer < std::ssize(rules); ++outer) {
    const Word& left = rules[outer].left;
    for (int inner = 0; inner < std::ssize(rules); ++inner) {
      const WordView other = rules[inner].left;
      // Two matches that start together make one pair, not two.
      for (int at = inner > outer ? 0 : 1; at < std::ssize(left); ++at) {
        const std::size_t shared = std::min(left.size() - at, other.size());
        work -= static_cast<std::int64_t>(shared);
        if (work <= 0) return {std::move(overlaps.found), false};
        if (WordView(left).substr(at, shared) != other.substr(0, shared)) continue;
        const Word word = Word(left).append(other.substr(shared));
        overlaps.found.push_back(follow(rules, word, {0, outer}, {at, inner}, work));
      }
    }
  }
  return overlaps;
}

}  // namespace hanoi
