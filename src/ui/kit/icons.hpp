// The few icons, drawn as shapes so that they need no font.
#pragma once

#include "ui/kit/painter.hpp"

namespace hanoi::ui {

enum class Icon {
  none,
  play,
  pause,
  previous,
  next,
  first,
  last,
  minus,
  plus,
  more,
  up,
  down,
  left,
  right
};

// `size` is half the icon's height.
void draw_icon(Painter& paint, Icon icon, Point centre, float size, Colour colour);

}  // namespace hanoi::ui
