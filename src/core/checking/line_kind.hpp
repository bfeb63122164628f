// What a line is, as far as it can be told without its neighbours.
#pragma once

#include "core/checking/token.hpp"

namespace hanoi {

enum class LineKind : std::uint8_t {
  moves,
  // Nothing but punctuation or a code fence.
  blank,
  header,
  // These two may stand between moves. An aside is a heading or a comment.
  position,
  aside,
  prose,
  // A number alone, such as a count of the moves.
  count,
  // Prose that may stand for moves: "repeat with the rest".
  vague,
  // It says that moves are left out.
  gap,
  // It looks like a move and is none.
  broken,
};

// What words around a list say about the moves that follow them.
struct Cues {
  bool answer = false;
  // "Solution", "corrected", "wait": another list may begin.
  bool restart = false;
  // "Phase 2", "Step 3": the same list goes on.
  bool part = false;
};

// Adds the cues among the tokens from `at` up to `end`.
void gather_cues(const Token* at, const Token* end, Cues& cues);

// It is marked as a title, or introduces what follows with a colon.
bool is_heading(std::string_view text);

// Whether the tokens begin as a peg's contents do ("A: 3 2", "Peg 1 = []"), or have a bracket with
// too little in it for a move.
bool looks_like_position(const Token* at);

// For a line from which no move could be read.
LineKind classify_line(const Token* line, bool heading);

}  // namespace hanoi
