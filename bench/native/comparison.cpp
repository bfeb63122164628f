#include "comparison.hpp"

#include <set>

namespace hanoi::bench {
namespace {

std::vector<Comparison>& registry() {
  static std::vector<Comparison> comparisons;
  return comparisons;
}

void register_once(const Timed& timed) {
  static std::set<std::string> names;
  if (names.insert(timed.name).second) {
    benchmark::RegisterBenchmark(timed.name, timed.body)->UseRealTime();
  }
}

}  // namespace

bool declare(const std::vector<Comparison>& comparisons) {
  for (const Comparison& comparison : comparisons) {
    register_once(comparison.baseline);
    register_once(comparison.work);
    registry().push_back(comparison);
  }
  return true;
}

const std::vector<Comparison>& declared_comparisons() { return registry(); }

}  // namespace hanoi::bench
