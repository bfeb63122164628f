// The pages of the panel. Each flows down from the top of `area`, cutting what it uses. The height
// of `area` is what can be seen without scrolling, and a page may go past it.
#pragma once

#include "ui/widgets.hpp"

namespace hanoi::ui {

void draw_steps(Ui& ui, Rect& area);
void draw_orders(Ui& ui, Rect& area);
void draw_table(Ui& ui, Rect& area);
void draw_why(Ui& ui, Rect& area);
void draw_rules(Ui& ui, Rect& area);
void draw_code(Ui& ui, Rect& area);
void draw_tree(Ui& ui, Rect& area);
void draw_proof(Ui& ui, Rect& area);
void draw_programs(Ui& ui, Rect& area);
void draw_strategy(Ui& ui, Rect& area);
void draw_plots(Ui& ui, Rect& area);
void draw_formula(Ui& ui, Rect& area);
void draw_counts(Ui& ui, Rect& area);
void draw_triangles(Ui& ui, Rect& area);
void draw_game(Ui& ui, Rect& area);
void draw_map(Ui& ui, Rect& area);
void draw_check(Ui& ui, Rect& area);

// The step's sentence with Back and Next, pinned under the scrolling page.
float step_bar_height(const Ui& ui);
void draw_step_bar(Ui& ui, Rect rect);

// The puzzle's rules and a way in, for a page that has nothing to say about move 0.
void invite_first_move(Ui& ui, Rect& area);
void offer_four_pegs(Ui& ui, Rect& area);
void load_puzzle(Ui& ui, int pegs, int disks);

}  // namespace hanoi::ui
