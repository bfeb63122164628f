#include <algorithm>

#include "app/commands.hpp"
#include "app/cursor.hpp"
#include "app/examples.hpp"
#include "app/playing.hpp"
#include "app/sharing.hpp"
#include "app/stepping.hpp"
#include "app/typing.hpp"
#include "core/number/format.hpp"

namespace hanoi::app {
namespace {

void apply(Model& model, Seek& action) {
  pause(model);
  seek(model, std::move(action.move));
}

void apply(Model& model, Tour action) {
  model.tour = action.stop < tour_stops ? action.stop : -1;
  model.sheet = Sheet::none;
  if (action.stop > 0) model.effects.push_back({Effect::Kind::tour_seen});
}

void apply(Model& model, ShowSheet action) {
  model.sheet = action.sheet;
  if (action.sheet != Sheet::save_moves) return;
  pause(model);
  model.first_saved = 1;
  if (most_saved_moves(model) < model.derived.track->length())
    model.first_saved = std::max(model.derived.cursor, BigInt(1));
  model.count_saved = most_saved_moves(model);
}

// Escape undoes the most recent kind of thing first.
void dismiss(Model& model, bool had_message) {
  if (model.sheet != Sheet::none) {
    model.sheet = Sheet::none;
  } else if (model.hand.lifted) {
    model.hand.lifted.reset();
  } else if (!had_message && model.tour >= 0) {
    apply(model, Tour{tour_stops});
  } else if (!had_message) {
    model.session.present = 0;
  }
}

void undo(Model& model) {
  pause(model);
  if (!model.undo) return seek(model, model.derived.cursor - 1);
  model.session = *model.undo;
  model.hand = {};
  recognise_game(model, model.saved.board == SavedGames::Board::borrowed);
}

void apply_step_command(Model& model, Command command) {
  pause(model);
  switch (command) {
    case Command::previous_move: return seek(model, model.derived.cursor - 1);
    case Command::next_move: return seek(model, model.derived.cursor + 1);
    case Command::first_move: return seek(model, 0);
    case Command::last_move: return seek(model, model.derived.track->length());
    case Command::previous_step: return step(model, -1);
    case Command::next_step: return step(model, 1);
    case Command::last_step: return go_to_step(model, at_the_end);
    case Command::back_over: return step_code(model, -1, 0);
    case Command::step_over: return step_code(model, 1, 0);
    case Command::back_out: return step_code(model, -1, -1);
    case Command::step_out: return step_code(model, 1, -1);
    default:
      return choose_match(model, rewriting_shown(model.derived)
                                     ->neighbouring_match(command == Command::next_match ? 1 : -1));
  }
}

void apply(Model& model, Command command) {
  // Each press of zoom changes the scale eightfold, unless the whole solution has few scales.
  const int zoom_step = most_zoom(model) > 8 ? 3 : 1;
  Session& session = model.session;
  switch (command) {
    case Command::play_or_pause: play_or_pause(model); break;
    case Command::slower: --model.playback.speed; break;
    case Command::faster: ++model.playback.speed; break;
    case Command::zoom_in: model.zoom = std::max(0, model.zoom - zoom_step); break;
    case Command::zoom_out: model.zoom += zoom_step; break;
    case Command::run_steps: run_or_stop_steps(model); break;
    case Command::hint: model.hand.hint_shown = true; break;
    case Command::finish_game: finish_game(model); break;
    case Command::restart_game: start_from(model, session.game.start); break;
    case Command::start_from_tower: start_usual_game(model); break;
    case Command::start_from_cursor:
      // In a game not yet begun, the cursor that means something is the one in the solution.
      start_from(model, model.derived.cursor > 0
                            ? model.derived.track->position_after(model.derived.cursor)
                            : model.derived.solution->position_after(session.cursors[0]));
      break;
    case Command::resume_saved_game: resume_saved_game(model); break;
    case Command::keep_game: save_game(model); break;
    case Command::share:
      model.sheet = Sheet::none;
      share(model);
      break;
    case Command::copy_move_number:
      model.effects.push_back(
          {Effect::Kind::copy_text, "Move number", decimal(model.derived.cursor)});
      break;
    case Command::save_picture:
      model.sheet = Sheet::none;
      model.effects.push_back({Effect::Kind::save_picture, "hanoi-lab.png"});
      break;
    case Command::save_moves: save_moves(model); break;
    case Command::open_file: model.effects.push_back({Effect::Kind::choose_file}); break;
    case Command::present: session.present ^= 1; break;
    case Command::help: model.sheet = model.sheet == Sheet::help ? Sheet::none : Sheet::help; break;
    case Command::undo: undo(model); break;
    case Command::dismiss: break;
    default: apply_step_command(model, command); break;
  }
}

void apply(Model& model, ShowPage action) {
  const Track before = model.session.track();
  model.session.page = action.page;
  model.playback.running_steps = false;
  model.step_progress = 1;
  model.motion = {};
  model.hand = {};
  if (model.session.track() == before) return;
  pause(model);
  if (model.session.track() == Track::game) resume_if_untouched(model);
}

void apply(Model& model, Set action) {
  Session& session = model.session;
  session.*action.setting = action.value;
  if (action.setting == &Session::completed || action.setting == &Session::predict)
    restart_steps(model);
}

void apply(Model& model, TakeMatch action) {
  if (!choosing_a_match(model)) return;
  pause(model);
  choose_match(model, action.match);
  step(model, 1);
}

void apply(Model& model, UseRules& action) {
  pause(model);
  if (!is_preset(model.session.rules, model.session.word))
    offer_undo(model, "Your rules were replaced.");
  take_typed(model, Field::rules, std::move(action.rules));
  take_typed(model, Field::word, std::move(action.word));
}

void apply(Model& model, Arrange action) {
  pause(model);
  model.motion = {};
  model.hand = {.arranging = action.what};
}

void apply(Model& model, CopyFailed& action) {
  model.uncopied_text = std::move(action.text);
  model.sheet = Sheet::copy;
}

void apply(Model& model, GoToStep action) {
  pause(model);
  go_to_step(model, action.step);
}

void apply(Model& model, Effect& effect) { model.effects.push_back(std::move(effect)); }
void apply(Model& model, SetPuzzle action) { set_puzzle(model, action.puzzle); }
void apply(Model& model, Typed& action) { take_typed(model, action.field, std::move(action.text)); }
void apply(Model& model, GoToWord action) { go_to_word(model, action.node); }
void apply(Model& model, TouchPeg action) { touch_peg(model, action.peg); }
void apply(Model& model, DropDisk action) { drop_disk(model, action.peg, action.carried); }
void apply(Model& model, StartFrom& action) { start_from(model, std::move(action.position)); }
void apply(Model& model, StartAtRandom action) { start_at_random(model, action.seed); }
void apply(Model& model, SetSpeed action) { model.playback.speed = action.speed; }
void apply(Model& model, SetZoom action) { model.zoom = std::max(0, action.zoom); }
void apply(Model& model, SetAppearance action) { model.appearance = action.appearance; }
void apply(Model& model, ReduceMotion action) { model.reduced_motion = action.reduce; }
void apply(Model& model, OpenLink& action) { open_link(model, action.link); }
void apply(Model& model, OpenExample action) { open_example(model, action.link); }
void apply(Model& model, OpenFile& action) { open_file(model, std::move(action.content)); }
void apply(Model& model, RememberGame& action) { remember_games(model, action.stored); }
void apply(Model& model, Say& action) { model.message = {std::move(action.text), action.is_error}; }

void apply(Model& model, Tick tick) {
  // After a stall, carry on from here and do not catch up.
  const float seconds = std::clamp(tick.seconds, 0.0F, 0.5F);
  model.motion.progress = std::min(1.0F, model.motion.progress + seconds / model.motion.seconds);
  model.step_progress = std::min(1.0F, model.step_progress + seconds / 0.55F);
  const Playback before = model.playback;
  if (before.playing) play_on(model, seconds);
  if (before.running_steps) run_steps_on(model, seconds);
  bool changed =
      before.running_steps || (before.playing && model.session.cursor() != model.derived.cursor);
  if (!changed && !std::exchange(model.derived.just_changed, false) && has_work(model.derived)) {
    const bool was_reading = model.derived.list && model.derived.list->reading();
    work(model.derived);
    changed = !has_work(model.derived) || (was_reading && !model.derived.list->reading());
  }
  if (!changed) return;
  settle(model);
  ++model.revision;
}

}  // namespace

Model::Model() { settle(*this); }

void update(Model& model, Action action) {
  const auto* const command = std::get_if<Command>(&action);
  if (command != nullptr && !is_enabled(model, *command)) return;
  const bool from_user =
      !std::holds_alternative<Tick>(action) && !std::holds_alternative<ReduceMotion>(action);
  // A message stays until the user's next action, so it needs no timer.
  const bool had_message = from_user && !std::exchange(model.message, {}).text.empty();
  const auto offered = model.undo;
  if (command != nullptr && *command == Command::dismiss) dismiss(model, had_message);
  std::visit([&](auto& one) { apply(model, one); }, action);
  if (!from_user) return;
  if (model.undo == offered) model.undo.reset();
  settle(model);
  model.derived.just_changed = true;
  ++model.revision;
}

void offer_undo(Model& model, std::string what) {
  model.undo = std::make_shared<const Session>(model.session);
  model.message = {std::move(what)};
}

bool needs_time(const Model& model) {
  return model.playback.playing || model.playback.running_steps || model.motion.progress < 1 ||
         model.step_progress < 1 || has_work(model.derived);
}

}  // namespace hanoi::app
