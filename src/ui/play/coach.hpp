// What the coach says and offers, on both pages of the Play view.
#pragma once

#include "ui/widgets.hpp"

namespace hanoi::ui {

void draw_coach(Ui& ui, Rect& area);

}  // namespace hanoi::ui
