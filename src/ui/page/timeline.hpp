// The two timelines: the whole track, and a zoomed window round the cursor. A tick stands for a
// bucket of 2^k moves, and has the colour and rank of the largest disk that moves in it.
#pragma once

#include "ui/widgets.hpp"

namespace hanoi::ui {

// An empty `detail` leaves the zoomed one out.
void draw_timelines(Ui& ui, const Rect& overview, const Rect& detail);

}  // namespace hanoi::ui
