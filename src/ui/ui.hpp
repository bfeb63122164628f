// What every view is handed: the model to read, the means to draw, and somewhere to leave actions.
#pragma once

#include "app/model.hpp"
#include "gfx/scene.hpp"
#include "ui/kit/controls.hpp"

namespace hanoi::ui {

// What the pointer is over, so that other views can show the same thing. Empty ranges are 0 to 0.
struct Hover {
  int first_disk = 0;
  int last_disk = 0;
  BigInt first_move;
  BigInt last_move;
  bool operator==(const Hover&) const = default;

  bool has_disk(int disk) const { return disk >= first_disk && disk <= last_disk; }
};

// Where the user has panned or zoomed a view. No link or undo brings it back.
struct Viewpoint {
  BigInt timeline_first_bucket;
  int timeline_zoom = 0;
  // The cursor in decimal, which is too slow to write afresh for every picture.
  std::pair<BigInt, std::string> cursor_digits;
  bool timeline_open = false;
  float wheel_travel = 0;
  BigInt table_first_row = 1;
  // The cursor that the table last followed.
  BigInt table_cursor;
  // Asks the narrow layout to scroll back to the board.
  bool reveal_board = false;
  // Where the speed button is, for its sheet.
  Point speed_button;
  float panel_height = 0;
  float sheet_height = 0;
  int tree_rise = 0;
  int hexagon_rule = -1;
  std::array<int, 2> plot_samples{-1, -1};
  int triangle_column = 0;
  int map_zoom = 0;
  app::Page revealed_tab = app::Page::steps;
  Point grabbed_at;
  bool grabbed_disk = false;
};

struct SceneCallbacks {
  Painter::Callback shapes = nullptr;
  Painter::Callback gasket = nullptr;
  void* data = nullptr;
};

struct Ui {
  explicit Ui(const app::Model& shown)
      : model(shown), session(shown.session), derived(shown.derived) {}
  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;

  void act(app::Action action);

  const app::Model& model;
  const app::Session& session;
  const app::Derived& derived;

  Painter paint;
  Controls controls{paint};
  Theme theme = theme_for(false);
  gfx::Scene scene;
  SceneCallbacks scene_callbacks;
  Viewpoint viewpoint;

  // The cards are stacked in one scrolling column.
  bool narrow = false;
  // False where real inputs lie over the fields and show their text.
  bool draws_fields = true;
  // Found by the last pass, and being found by this one.
  Hover hover;
  Hover next_hover;
  // Set by a view that changes with every movement of the pointer, or has changed `viewpoint`.
  bool redraw = false;
  std::vector<app::Action> actions;
};

}  // namespace hanoi::ui
