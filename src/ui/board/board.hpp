// The pegs and disks, and the caption under them.
#pragma once

#include "ui/widgets.hpp"

namespace hanoi::ui {

void draw_board(Ui& ui, const Rect& rect);
// Cut from the bottom of `area`. It also carries the status for screen readers.
void draw_caption(Ui& ui, Rect& area);

// The position on the board as a picture of its own, at rest and in the light theme.
std::string board_as_svg(const Ui& ui);

}  // namespace hanoi::ui
