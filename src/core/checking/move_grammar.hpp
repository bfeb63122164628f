// The one grammar of a move.
//
// A move is a few values. A label gives the next value its role (step, disk, from, to), and an
// arrow is the label "to". A header may give roles by column. Values still without a role take,
// from the last backwards, those that are left of: to, from, disk, step. Small words and separators
// may come anywhere between; any other word means that this is not a move.
#pragma once

#include <optional>

#include "core/checking/token.hpp"
#include "core/checking/written_move.hpp"
#include "core/puzzle/puzzle.hpp"

namespace hanoi {

enum class Role : std::uint8_t { step, disk, from, to, none };

// The role that a word would give a value, or a column.
Role role_of(const Token& token);

// The values of one move, by role and in the order of Role.
struct MoveFields {
  const Token* by_role[4]{};

  const Token*& operator[](Role role) { return by_role[static_cast<int>(role)]; }
  // Nothing if a value does not suit its role, as a letter for a disk.
  std::optional<WrittenMove> to_move(const Puzzle& puzzle);
};

// Reads one move and leaves `at` just past it. `order` gives the roles of a move that is just that
// many values; it may be empty.
std::optional<WrittenMove> read_move(const Token*& at, const Puzzle& puzzle,
                                     const std::vector<Role>& order);

}  // namespace hanoi
