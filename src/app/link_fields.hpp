// The syntax of links, key=value&key=value, and the table of the small settings that they hold.
#pragma once

#include <optional>
#include <span>

#include "app/session.hpp"

namespace hanoi::app {

struct LinkedSetting {
  std::string_view key;
  Setting setting;
  // The view whose links carry it; every view's, if empty.
  std::optional<View> view;
  int lowest;
  int highest;
};

std::span<const LinkedSetting> linked_settings();

// By Track. The current view's own cursor is always `move`.
constexpr std::array<std::string_view, 3> cursor_keys{"solution-move", "game-move", "list-move"};

// Reads `last` as at_the_end where a setting allows it. `name` is for a refusal.
Result<int> read_setting(Setting setting, std::string_view text, std::string_view name);

class LinkFields {
 public:
  static Result<LinkFields> read(std::string_view fragment);

  std::optional<std::string_view> take(std::string_view key);
  // A key that nothing has taken.
  std::optional<std::string_view> leftover() const;

 private:
  struct Entry {
    std::string key;
    std::string value;
    bool taken = false;
  };
  std::vector<Entry> entries_;
};

// Appends "&key=value", escaping all that a chat program or a browser might alter.
void append_field(std::string& link, std::string_view key, std::string_view value);

}  // namespace hanoi::app
