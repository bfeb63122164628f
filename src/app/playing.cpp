#include "app/playing.hpp"

#include <random>

#include "app/cursor.hpp"
#include "app/limits.hpp"
#include "app/link.hpp"
#include "core/paths/legality.hpp"
#include "core/text/text.hpp"

namespace hanoi::app {
namespace {

using Board = SavedGames::Board;

BigInt& game_cursor(Session& session) {
  return session.cursors[static_cast<std::size_t>(Track::game)];
}

// The game alone, standing on its last move, so that looking back through it does not change it.
std::string game_link(const Session& session) {
  return write_link({.puzzle = session.puzzle,
                     .page = Page::game,
                     .cursors = {0, session.game.moves.size(), 0},
                     .game = session.game},
                    LinkScope::view);
}

// Undone moves are dropped, and the coach's moves so far become the player's own.
bool cut_game_at_cursor(Model& model) {
  const Derived& derived = model.derived;
  if (derived.cursor >= most_game_moves) {
    model.message = {concat("A game can hold ", counted(most_game_moves, "move"),
                            ". Choose \"At the cursor\" to start a new one from here."),
                     true};
    return false;
  }
  Game& game = model.session.game;
  const auto kept = static_cast<std::size_t>(derived.cursor);
  while (game.moves.size() < kept) game.moves.push_back(derived.track->move(game.moves.size() + 1));
  game.moves.resize(kept);
  game.finish = false;
  return true;
}

void save_unless_borrowed(Model& model) {
  if (model.saved.board != Board::borrowed) save_game(model);
}

void offer_back_if_unsaved(Model& model) {
  const Session& session = model.session;
  if (session.game == new_game(session.puzzle) || model.saved.latest == game_link(session)) return;
  offer_undo(model, "Your game was put away.");
}

void rearrange(Model& model, Move move) {
  const Arranging what = model.hand.arranging;
  Position position = model.derived.board.position;
  position[move.disk - 1] = move.to;
  (what == Arranging::start ? start_from : set_goal)(model, std::move(position));
  model.hand.arranging = what;
}

void use_disks(Session& session, std::size_t disks) {
  if (disks == session.game.start.size()) return;
  session.puzzle.disks = static_cast<int>(disks);
  session.game = new_game(session.puzzle);
  session.cursors = {};
  session.picks.clear();
}

}  // namespace

void touch_peg(Model& model, Peg peg) {
  if (model.hand.lifted) return drop_disk(model, peg, false);
  model.motion = {};
  pause(model);
  if (model.derived.board.stacks[peg].empty()) {
    model.message = {concat("Peg ", peg_letter(peg), " has no disk to pick up."), true};
  } else {
    model.hand.lifted = peg;
  }
}

void drop_disk(Model& model, Peg peg, bool carried) {
  const auto from = std::exchange(model.hand.lifted, std::nullopt);
  if (!from || *from == peg) return;
  const Derived& derived = model.derived;
  const Move move{derived.board.stacks[*from].back(), *from, peg};
  if (model.hand.arranging != Arranging::nothing) return rearrange(model, move);

  if (const auto legal = legal_move(derived.board.position, move); !legal) {
    model.message = {legal.refusal().reason, true};
    animate(model, {.move = {move.disk, peg, *from}, .refused = true});
    return;
  }
  // Making the move that was undone is a redo, and keeps the moves after it.
  const bool redo = derived.cursor < model.session.game.moves.size() &&
                    derived.track->move(derived.cursor + 1) == move;
  if (!redo) {
    if (!cut_game_at_cursor(model)) return;
    model.session.game.moves.push_back(move);
  }
  model.session.cursor() = derived.cursor + 1;
  model.hand = {};
  animate(model, {move});
  // The disk has been lifted already, and perhaps carried too.
  model.motion.progress = std::max(model.motion.progress, carried ? 0.7F : 0.3F);
  save_unless_borrowed(model);
}

void finish_game(Model& model) {
  const bool in_finish =
      model.session.game.finish && model.derived.cursor >= model.session.game.moves.size();
  if (!in_finish && !cut_game_at_cursor(model)) return;
  model.session.game.finish = true;
  model.hand = {};
  model.playback = {.playing = true, .speed = model.playback.speed, .owed = 1};
  save_unless_borrowed(model);
}

void start_from(Model& model, Position position) {
  Session& session = model.session;
  // A start that is still being set up is no loss.
  if (!session.game.moves.empty()) leave_game(model);
  use_disks(session, position.size());
  session.game = {std::move(position), session.game.goal};
  game_cursor(session) = 0;
  model.hand = {};
  model.motion = {};
  pause(model);
}

void start_usual_game(Model& model) {
  leave_game(model);
  model.session.game = new_game(model.session.puzzle);
  start_from(model, model.session.game.start);
}

void start_at_random(Model& model, std::uint32_t seed) {
  std::minstd_rand random(seed + static_cast<std::uint32_t>(model.revision));
  random.discard(2);
  Position position = model.session.game.start;
  for (Peg& peg : position) peg = static_cast<Peg>(random() % model.session.puzzle.pegs);
  start_from(model, std::move(position));
}

void set_goal(Model& model, Position goal) {
  Session& session = model.session;
  if (goal.size() != session.game.goal.size() && !session.game.moves.empty()) leave_game(model);
  use_disks(session, goal.size());
  session.game.goal = std::move(goal);
  session.game.finish = false;
  model.hand = {};
  model.motion = {};
}

void save_game(Model& model) {
  SavedGames& saved = model.saved;
  if (saved.board != Board::latest && !saved.latest.empty()) saved.previous = saved.latest;
  saved.latest = game_link(model.session);
  saved.board = Board::latest;
  model.effects.push_back(
      {Effect::Kind::store_game, "", concat(saved.latest, '\n', saved.previous)});
}

void remember_games(Model& model, std::string_view stored) {
  const auto links = split(stored, '\n');
  model.saved = {std::string(links[0]), std::string(links.size() > 1 ? links[1] : "")};
}

void recognise_game(Model& model, bool from_link) {
  const Session& session = model.session;
  const bool brought =
      from_link && (session.view() == View::play || session.game != new_game(session.puzzle));
  model.saved.board = model.saved.latest == game_link(session) ? Board::latest
                      : brought && !model.saved.latest.empty() ? Board::borrowed
                                                               : Board::other;
}

void leave_game(Model& model) {
  offer_back_if_unsaved(model);
  if (model.saved.board == Board::latest) model.saved.board = Board::other;
}

const std::string& other_saved_game(const Model& model) {
  return model.saved.board == Board::latest ? model.saved.previous : model.saved.latest;
}

void resume_saved_game(Model& model) {
  auto saved = read_link(other_saved_game(model));
  if (!saved) {
    model.message = {"The saved game is damaged. " + saved.refusal().reason, true};
    return;
  }
  offer_back_if_unsaved(model);
  if (model.saved.board == Board::latest) std::swap(model.saved.latest, model.saved.previous);
  Session& session = model.session;
  if (saved->puzzle != session.puzzle) {
    session.cursors = {};
    session.picks.clear();
  }
  session.puzzle = saved->puzzle;
  session.game = std::move(saved->game);
  game_cursor(session) = game_cursor(*saved);
  model.saved.board = Board::latest;
  model.hand = {};
  model.motion = {};
}

void resume_if_untouched(Model& model) {
  const Session& session = model.session;
  if (model.saved.latest.empty() || model.saved.board != Board::other ||
      session.game != new_game(session.puzzle))
    return;
  // A puzzle that the user has chosen is not exchanged for another.
  const auto saved = read_link(model.saved.latest);
  if (saved && (session.puzzle == saved->puzzle || session.puzzle == Session().puzzle))
    resume_saved_game(model);
}

}  // namespace hanoi::app
