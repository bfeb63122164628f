// What follows from the session. Each part is made only for the pages that show it, and is kept
// until what it depends on changes. Long jobs are done a slice at a time by work().
#pragma once

#include "app/actions.hpp"
#include "app/checked_list.hpp"
#include "app/coached_game.hpp"
#include "app/peg_figures.hpp"
#include "app/rewriting.hpp"
#include "app/trace.hpp"

namespace hanoi::app {

// What the board shows: usually the position at the cursor.
struct BoardState {
  Position position;
  // Bottom first.
  std::vector<std::vector<int>> stacks;
  // The move that led here, unless it is to be guessed.
  std::optional<Move> move;
  // A scene of the proof: a small puzzle of its own, or `move` made by disks 1 to move->disk at
  // once.
  bool is_example = false;
  bool is_block = false;
};

struct Derived {
  // The moves of the current track, the cursor within them, and the move that it stands on.
  std::shared_ptr<const Solution> track;
  BigInt cursor;
  std::optional<Move> move;
  BoardState board;

  std::shared_ptr<const Solution> solution;
  std::optional<Stages> stages;
  // Of the selected move, and of the user's own word.
  std::optional<Rewriting> recipe;
  std::optional<Rewriting> own;
  // Why `own` is empty.
  std::string own_problem;
  std::optional<Overlaps> own_overlaps;
  std::optional<Trace> trace;
  std::optional<PegFigures> figures;
  std::optional<Triangles> triangles;
  std::optional<CoachedGame> game;
  std::optional<CheckedList> list;

  // The session that all this was derived from.
  Session source;
  // The work in hand has only just been set, and may be replaced by the next move of the pointer.
  bool just_changed = false;
};

// Also brings the session's cursor back within the track, once the track's length is known.
void refresh(Derived& derived, Session& session, Arranging arranging);

bool has_work(const Derived& derived);
// A few milliseconds of it. Call refresh afterwards.
void work(Derived& derived);

// The derivation that the page steps through, if it has one.
const Rewriting* rewriting_shown(const Derived& derived);
// Whether Predict is keeping the move secret.
bool move_is_hidden(const Derived& derived);

}  // namespace hanoi::app
