// The rules of the puzzle for one move, with the reason in plain words when it breaks them.
#pragma once

#include "core/puzzle/position.hpp"

namespace hanoi {

// The move, if it is legal in the position. Disk 0 stands for the top disk of `move.from`, and
// comes back as that disk. Both pegs must exist; the disk need not.
Result<Move> legal_move(const Position& position, Move move);

Refusal no_such_disk(int disk, int disks);

}  // namespace hanoi
