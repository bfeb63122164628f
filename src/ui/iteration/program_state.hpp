// The variables of Rohl's programs at the cursor.
#pragma once

#include "core/iteration/state.hpp"
#include "ui/widgets.hpp"

namespace hanoi::ui {

// The pegs in a circle, with the move and the peg register.
void draw_peg_circle(Ui& ui, Rect rect, RohlProgram program, const RohlState& state);
// The stack, the set and the integer in the same columns, so that they are seen to be one thing.
void draw_waiting(Ui& ui, Rect& area, RohlProgram program, const RohlState& state);

}  // namespace hanoi::ui
