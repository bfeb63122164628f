// One table of commands feeds the buttons, the shortcuts and the help sheet.
#pragma once

#include <span>

#include "app/model.hpp"

namespace hanoi::app {

struct CommandInfo {
  Command command;
  std::string_view label;
  // By DOM name; empty if it has none.
  std::string_view key;
  // The key as the help sheet prints it, if that differs.
  std::string_view key_cap;
};

std::span<const CommandInfo> commands();
std::string_view label_of(Command command);
bool is_enabled(const Model& model, Command command);

// What the key does just now, if anything. In a game, a peg's letter or number touches the peg.
std::optional<Action> action_for_key(const Model& model, std::string_view key);

}  // namespace hanoi::app
