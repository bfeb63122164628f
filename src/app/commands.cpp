#include "app/commands.hpp"

#include <algorithm>

#include "app/playing.hpp"
#include "app/stepping.hpp"
#include "core/text/text.hpp"

namespace hanoi::app {
namespace {

using enum Command;

constexpr CommandInfo table[] = {

    {previous_move, "Previous move", "ArrowLeft", "←"},
    {next_move, "Next move", "ArrowRight", "→"},
    {first_move, "First move", "Home"},
    {last_move, "Last move", "End"},
    {previous_step, "Previous step", "ArrowUp", "↑"},
    {next_step, "Next step", "ArrowDown", "↓"},
    {previous_match, "Previous match", ","},
    {next_match, "Next match", "."},
    {slower, "Slower", "["},
    {faster, "Faster", "]"},
    {zoom_out, "Zoom out", "-", "−"},
    {zoom_in, "Zoom in", "+"},
    {play_or_pause, "Play or pause", " ", "Space"},
    {run_steps, "Run the steps", "r", "R"},
    {hint, "Hint", "h", "H"},
    {undo, "Undo", "Undo", "Ctrl+Z"},
    {present, "Large type", "p", "P"},
    {help, "Help", "?"},
    {dismiss, "Close", "Escape", "Esc"},
    {last_step, "Skip to the result"},
    {back_over, "Back over"},
    {step_over, "Step over"},
    {back_out, "Back out"},
    {step_out, "Step out"},
    {Command::finish_game, "Finish for me"},
    {restart_game, "Restart"},
    {start_from_tower, "Tower"},
    {start_from_cursor, "At the cursor"},
    {Command::resume_saved_game, "Resume my saved game"},
    {keep_game, "Save this one instead"},
    {share, "Share"},
    {copy_move_number, "Copy the move number"},
    {save_picture, "Picture (PNG)"},
    {save_moves, "Save the CSV file"},
    {open_file, "Open a file"},
};

}  // namespace

std::span<const CommandInfo> commands() { return table; }

std::string_view label_of(Command command) {
  return std::ranges::find(table, command, &CommandInfo::command)->label;
}

bool is_enabled(const Model& model, Command command) {
  const Derived& derived = model.derived;
  const bool in_game =
      model.session.track() == Track::game && model.hand.arranging == Arranging::nothing;
  switch (command) {
    case play_or_pause: return derived.track->length() > 0;
    case previous_move:
    case first_move: return derived.cursor > 0;
    case next_move:
    case last_move: return derived.cursor < derived.track->length();
    case slower: return model.playback.speed > 0;
    case faster: return model.playback.speed + 1 < std::ssize(speeds);
    case zoom_in: return model.zoom > 0;
    case zoom_out: return model.zoom < most_zoom(model);
    case previous_step:
    case back_over:
    case back_out: return can_step(model, -1);
    case next_step:
    case last_step:
    case step_over:
    case step_out: return can_step(model, 1);
    case run_steps: return can_step(model, 1) || can_step(model, -1);
    case previous_match:
    case next_match: return choosing_a_match(model);
    case hint:
    case Command::finish_game: return in_game && derived.game->advice().hint.has_value();
    case restart_game: return in_game && derived.track->length() > 0;
    case Command::resume_saved_game: return !other_saved_game(model).empty();
    case undo: return model.undo || (in_game && derived.cursor > 0);
    case save_moves: return derived.track->length() > 0;
    case dismiss:
      return model.sheet != Sheet::none || !model.message.text.empty() || model.hand.lifted ||
             model.tour >= 0 || model.session.present != 0;
    default: return true;
  }
}

std::optional<Action> action_for_key(const Model& model, std::string_view key) {
  const std::string name = key == "=" ? "+" : key.size() == 1 ? ascii_lower(key) : std::string(key);
  const bool covered = model.sheet != Sheet::none;
  if (model.session.track() == Track::game && name.size() == 1 && !covered) {
    const int peg = name[0] >= 'a' ? name[0] - 'a' : name[0] <= '9' ? name[0] - '1' : -1;
    if (peg >= 0 && peg < model.session.puzzle.pegs) return TouchPeg{static_cast<Peg>(peg)};
  }
  for (const CommandInfo& entry : table) {
    if (entry.key.empty() || entry.key != name || !is_enabled(model, entry.command)) continue;
    if (!covered || entry.command == dismiss || entry.command == help) return entry.command;
  }
  return std::nullopt;
}

}  // namespace hanoi::app
