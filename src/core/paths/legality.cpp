#include "core/paths/legality.hpp"

#include "core/text/text.hpp"

namespace hanoi {

Refusal no_such_disk(int disk, int disks) {
  return {concat("There is no disk ", disk, ": the puzzle has ", counted(disks, "disk"), '.')};
}

Result<Move> legal_move(const Position& position, Move move) {
  const auto disks = static_cast<int>(position.size());
  if (move.disk < 0 || move.disk > disks) return no_such_disk(move.disk, disks);
  const char from = peg_letter(move.from);
  const int top = top_disk(position, move.from);
  if (move.disk == 0) move.disk = top;
  if (move.disk == 0) return Refusal{concat("Peg ", from, " has no disk to move.")};

  const std::string disk = concat("Disk ", move.disk);
  if (const Peg actual = position[move.disk - 1]; actual != move.from) {
    return Refusal{concat(disk, " is on peg ", peg_letter(actual), ", not on peg ", from, '.')};
  }
  if (move.from == move.to) {
    return Refusal{concat(disk, " cannot go from peg ", from, " to the same peg.")};
  }
  if (top != move.disk) {
    return Refusal{concat(disk, " cannot move while disk ", top, " is above it.")};
  }
  if (const int below = top_disk(position, move.to); below != 0 && below < move.disk) {
    return Refusal{concat(disk, " cannot go on the smaller disk ", below, '.')};
  }
  return move;
}

}  // namespace hanoi
