#include "core/many_pegs/level.hpp"

#include <algorithm>

namespace hanoi {
namespace {

int parity_sign(int pegs) { return pegs % 2 == 0 ? 1 : -1; }

// The largest t with t(t + 1)/2 < disks, a bit at a time.
int four_peg_level(int disks) {
  std::int64_t level = 0;
  for (int bit = disks < (1 << 15) ? 1 << 7 : 1 << 15; bit > 0; bit /= 2) {
    if ((level + bit) * (level + bit + 1) / 2 < disks) level += bit;
  }
  return static_cast<int>(level);
}

}  // namespace

DiskLevel level_of(int pegs, int disks) {
  // With three or four pegs there are too many levels to walk, and no need to.
  if (pegs == 3 && disks > 1) return {disks - 1, disks - 1, 1, 1, 1, 2};
  if (pegs == 4) {
    const std::int64_t t = four_peg_level(disks);
    const std::int64_t below = t * (t + 1) / 2;
    return {static_cast<int>(t), below, t, t + 1, disks - below, disks - below + t - 1};
  }
  // The full levels below t cost q * 2^t + (-1)^pegs for a whole number q: the generating function
  // 1 / ((1 - x)(1 - 2x)^(pegs - 2)) splits into such terms. So q alone need be carried.
  DiskLevel level{.multiple = -parity_sign(pegs)};
  while (level.below + level.size < disks) {
    level.below += level.size;
    level.multiple = (level.multiple + level.size) / 2;
    level.previous_size = level.size;
    level.size = next_level_size(pegs, ++level.index, level.size);
  }
  level.filled = disks - level.below;
  level.multiple += level.filled;
  return level;
}

BigInt frame_stewart_moves(int pegs, int disks) {
  const DiskLevel level = level_of(pegs, disks);
  BigInt moves = level.multiple;
  moves <<= level.index;
  moves += parity_sign(pegs);
  return moves;
}

int peelle_split(int pegs, int disks) {
  if (disks < 2) return 0;
  if (pegs == 3) return disks - 1;
  // Each full level's ratios add up to the size of the level before it.
  const DiskLevel level = level_of(pegs, disks);
  const std::int64_t share = level.filled * level.previous_size / level.size;
  return std::max(1, static_cast<int>(level.below - level.previous_size + share));
}

BestSplits best_splits(int pegs, int disks) {
  // The last level's disks cost the same in either part, as long as that part has room for them.
  const DiskLevel level = level_of(pegs, disks);
  const std::int64_t base = level.below - level.previous_size;
  const std::int64_t lower_room = level.size - level.previous_size;
  const std::int64_t least = std::max<std::int64_t>(0, level.filled - lower_room);
  return {std::max(1, static_cast<int>(base + least)),
          static_cast<int>(base + std::min(level.filled, level.previous_size))};
}

std::optional<BigInt> moves_with_split(int pegs, int disks, int parked) {
  const int lower = disks - parked;
  if (pegs == 3 && lower > 1) return std::nullopt;
  return 2 * frame_stewart_moves(pegs, parked) +
         (lower == 1 ? BigInt(1) : frame_stewart_moves(pegs - 1, lower));
}

}  // namespace hanoi
