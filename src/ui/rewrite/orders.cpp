#include "app/examples.hpp"
#include "ui/rewrite/stepper.hpp"
#include "ui/views.hpp"

namespace hanoi::ui {

void draw_orders(Ui& ui, Rect& area) {
  if (!ui.derived.recipe) return invite_first_move(ui, area);
  draw_graph(ui, area, *ui.derived.recipe);

  const bool completed = ui.session.completed != 0;
  prose(ui, area,
        completed ? "Under the completed rules, 00 → ε, 11 → ε and 101 → 010, every order gives "
                    "the same word as well as the same move."
                  : "Any order gives the same move, but not always the same word: 010 and 101 are "
                    "both final, and both mean the move from the goal to the start.");
  Flow flow(ui, area);
  setting_switch(ui, flow.next(168), "Completed rules", &app::Session::completed);
  if (flow.button("Show move 11 of 6 disks")) ui.act(app::OpenExample{app::order_matters.link});

  static const std::array overlaps{find_overlaps(hanoi_rules()), find_overlaps(completed_rules())};
  draw_overlaps(ui, area, ui.derived.recipe->rules(), overlaps[completed ? 1 : 0]);
}

}  // namespace hanoi::ui
