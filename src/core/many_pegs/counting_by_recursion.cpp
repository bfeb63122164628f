// The three programs that split the tower and call themselves.
#include <algorithm>
#include <limits>

#include "core/many_pegs/counting_programs.hpp"
#include "core/many_pegs/level.hpp"
#include "core/number/format.hpp"
#include "core/text/text.hpp"

namespace hanoi::counting {
namespace {

// Tries every split, with no cache. The calls at least double with each disk, so a budget keeps
// the disks below 63: the counts fit a word and the recursion is shallow.
class SplitSearch {
 public:
  explicit SplitSearch(bool stops_at_three) : stops_at_three_(stops_at_three) {}

  MoveCount run(int pegs, int disks) {
    std::vector<std::string> tries;
    const std::uint64_t best = moves(pegs, disks, &tries);
    auto trace = folded(static_cast<int>(tries.size()), [&](int i) { return tries[i]; });
    trace.push_back(concat(tries.empty() ? "base case: " : "least: ", shortened(best)));
    return {.moves = best, .work = calls_, .trace = std::move(trace)};
  }

 private:
  static constexpr std::uint64_t impossible = std::numeric_limits<std::uint64_t>::max();

  std::uint64_t moves(int pegs, int disks, std::vector<std::string>* tries = nullptr) {
    ++calls_;
    if (pegs < 2) return impossible;
    if (disks < 2 || (stops_at_three_ && pegs == 3)) return (std::uint64_t{1} << disks) - 1;
    std::uint64_t best = impossible;
    for (int parked = 1; parked < disks; ++parked) {
      const std::uint64_t away = moves(pegs, parked);
      const std::uint64_t lower = moves(pegs - 1, disks - parked);
      const std::uint64_t back = stops_at_three_ ? away : moves(pegs, parked);
      const bool possible = away != impossible && lower != impossible;
      if (possible) best = std::min(best, away + lower + back);
      if (tries != nullptr) tries->push_back(describe_try(parked, away, lower));
    }
    return best;
  }

  std::string describe_try(int parked, std::uint64_t away, std::uint64_t lower) const {
    if (lower == impossible) return concat("park ", parked, ": too few pegs for the rest");
    const std::string parking = shortened(away);
    return concat("park ", parked, ": ", stops_at_three_ ? "2·" : "", parking, " + ",
                  shortened(lower), stops_at_three_ ? "" : " + " + parking, " = ",
                  shortened(2 * away + lower));
  }

  bool stops_at_three_;
  std::int64_t calls_ = 0;
};

// Makes the calls of the direct split on a stack of its own, since with many pegs they nest as
// deeply as there are disks. A base case counts 2^doublings times. Stops past `budget` calls.
std::int64_t split_down(int pegs, int disks, std::int64_t budget,
                        const std::function<void(int disks, int doublings)>& base_case) {
  struct Pending {
    int pegs;
    int disks;
    int doublings;
  };
  std::int64_t calls = 0;
  for (std::vector<Pending> stack{{pegs, disks, 0}}; !stack.empty() && calls <= budget; ++calls) {
    const Pending call = stack.back();
    stack.pop_back();
    if (call.pegs == 3 || call.disks < 2) {
      base_case(call.disks, call.doublings);
      continue;
    }
    const int parked = peelle_split(call.pegs, call.disks);
    stack.push_back({call.pegs - 1, call.disks - parked, call.doublings});
    stack.push_back({call.pegs, parked, call.doublings + 1});
  }
  return calls;
}

std::string sum_of_ratios(int pegs, int disks) {
  const auto sizes = diagonal(pegs, disks);
  const DiskLevel last = level_of(pegs, disks);
  return folded(last.index + 1, " + ", [&](int i) {
    if (i == 0) return std::string("0");
    return concat(i == last.index ? last.filled : sizes[i], "·", sizes[i - 1], '/', sizes[i]);
  });
}

std::string three_peg_line(int disks, const BigInt& moves) {
  return concat("base case: 2^", disks, " - 1 = ", shortened(moves));
}

}  // namespace

MoveCount exhaustive(int pegs, int disks) { return SplitSearch(false).run(pegs, disks); }

MoveCount three_peg_base(int pegs, int disks) {
  if (pegs > 3) return SplitSearch(true).run(pegs, disks);
  const BigInt moves = power_of_two(disks) - 1;
  return {.moves = moves, .work = 1, .trace = {three_peg_line(disks, moves)}};
}

MoveCount direct_split(int pegs, int disks) {
  MoveCount count;
  count.work = split_down(
      pegs, disks, std::numeric_limits<std::int64_t>::max(),
      [&](int tower, int doublings) { count.moves += (power_of_two(tower) - 1) << doublings; });
  if (count.work == 1) {
    count.trace = {three_peg_line(disks, count.moves)};
    return count;
  }
  const int parked = peelle_split(pegs, disks);
  const BigInt parking = frame_stewart_moves(pegs, parked);
  count.trace = {concat("ratios: ", sum_of_ratios(pegs, disks)),
                 concat("rounded down, and at least 1: park ", parked),
                 concat("2·F(", pegs, ", ", parked, ") + F(", pegs - 1, ", ", disks - parked, ')'),
                 concat("2·", shortened(parking), " + ", shortened(count.moves - 2 * parking),
                        " = ", shortened(count.moves))};
  return count;
}

WorkEstimate search_calls(int pegs, int disks, bool stops_at_three) {
  if (stops_at_three && pegs == 3) return {1};
  // Past this height the doubling gives a lower bound that is already beyond any budget.
  const int height = std::min(disks, 64);
  // Each peg fewer takes at least a disk away, so pegs beyond the disks' number change nothing.
  const int layers = std::min(pegs - (stops_at_three ? 3 : 1), height);
  std::vector<BigInt> calls(static_cast<std::size_t>(height) + 1, 1);
  for (int layer = 0; layer < layers; ++layer) {
    BigInt total = 1;
    for (int n = 1; n <= height; ++n) {
      const BigInt with_fewer_pegs = std::exchange(calls[n], total);
      total += with_fewer_pegs + (stops_at_three ? calls[n] : 2 * calls[n]);
    }
  }
  return {calls[height] << (disks - height), disks == height};
}

WorkEstimate direct_split_calls(int pegs, int disks, std::int64_t budget) {
  const std::int64_t calls = split_down(pegs, disks, budget, [](int, int) {});
  return {std::min(calls, budget), calls <= budget};
}

}  // namespace hanoi::counting
