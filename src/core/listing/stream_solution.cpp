#include "core/listing/stream_solution.hpp"

#include <algorithm>
#include <map>

#include "core/listing/move_counter.hpp"
#include "core/many_pegs/level.hpp"
#include "core/recursion/call_walk.hpp"

namespace hanoi {
namespace {

// In a pattern the tower goes from peg 0 to peg 1.
Pattern make_pattern(int pegs, int disks) {
  Pattern pattern{disks};
  CallWalk walk({disks, pegs, 0, 1}, 1);
  while (const auto call = walk.next()) {
    pattern.moves.push_back({static_cast<std::uint16_t>(call->offset), call->from, call->to});
  }
  return pattern;
}

PegNames names_in(const Call& call) {
  PegNames names{call.from, call.to};
  std::ranges::reverse_copy(call.spares(), names.begin() + 2);
  return names;
}

std::string rows_of(MoveFormat format, const Pattern& pattern, const PegNames& names) {
  std::string rows;
  for (const PatternMove& move : pattern.moves) {
    rows += disk_piece(format, move.disk + 1).view();
    rows += pegs_piece(format, names[move.from], names[move.to]).view();
  }
  return rows;
}

// Between two moves of larger disks the smallest ones move as a tower, always the same way round,
// so there are three such blocks. Their height lets all three stay in the first-level cache.
void stream_three_pegs(const Puzzle& puzzle, const BigInt& first, std::uint64_t count,
                       MoveWriter& writer) {
  const MoveFormat format = writer.format();
  const int height = format == MoveFormat::pairs ? 11 : format == MoveFormat::sentences ? 8 : 10;
  const Pattern pattern = make_pattern(3, height);
  const auto block_moves = static_cast<std::uint32_t>(pattern.moves.size());

  // Indexed by the number of the block's first move, mod 3.
  std::array<PegNames, 3> names{};
  std::array<std::string, 3> rows;
  for (std::uint32_t remainder = 0; remainder < 3; ++remainder) {
    const auto centre = static_cast<int>((remainder + block_moves / 2) % 3);
    const Move largest = closed_form_move(puzzle, height - 1, centre);
    names[remainder] = {largest.from, largest.to, third_peg(largest.from, largest.to)};
    if (format != MoveFormat::csv) rows[remainder] = rows_of(format, pattern, names[remainder]);
  }

  MoveCounter counter(first);
  for (bool open = true; open && count > 0;) {
    const bool at_block = (counter.low_bits() & block_moves) == 1 && count >= block_moves;
    if (!at_block) {
      open = writer.write(counter.move(puzzle));
    } else if (format == MoveFormat::csv) {
      open = writer.write(pattern, block_moves, 0, names[counter.remainder()]);
    } else {
      open = writer.write_rows(rows[counter.remainder()], block_moves);
    }
    const std::uint32_t written = at_block ? block_moves : 1;
    counter.advance(written);
    count -= written;
  }
}

// For each number of pegs, the tallest tower whose solution is short enough to keep as a pattern.
CallWalk::PieceSizes pattern_sizes(int most) {
  constexpr int most_moves = 4095;
  CallWalk::PieceSizes sizes{};
  for (int pegs = 3; pegs <= most; ++pegs) {
    for (int step = 1024; step > 0; step /= 2) {
      if (frame_stewart_moves(pegs, sizes[pegs] + step) <= most_moves) sizes[pegs] += step;
    }
  }
  return sizes;
}

void stream_many_pegs(const Puzzle& puzzle, const BigInt& first, std::uint64_t count,
                      MoveWriter& writer) {
  const CallWalk::PieceSizes sizes = pattern_sizes(puzzle.pegs);
  std::map<std::pair<int, int>, Pattern> patterns;
  CallWalk walk(puzzle, first);
  for (bool open = true; open && count > 0;) {
    const Call call = *walk.next(sizes);
    if (call.disks == 1) {
      open = writer.write(call.largest_move());
      --count;
      continue;
    }
    Pattern& pattern = patterns[{call.pegs(), call.disks}];
    if (pattern.disks == 0) pattern = make_pattern(call.pegs(), call.disks);
    const auto taken =
        static_cast<std::size_t>(std::min<std::uint64_t>(count, pattern.moves.size()));
    open = writer.write(pattern, taken, call.offset, names_in(call));
    count -= taken;
  }
}

}  // namespace

void stream_solution(const Puzzle& puzzle, const BigInt& first, std::uint64_t count,
                     MoveWriter& writer) {
  if (count == 0) return;
  (puzzle.pegs == 3 ? stream_three_pegs : stream_many_pegs)(puzzle, first, count, writer);
}

}  // namespace hanoi
