#include "ui/kit/geometry.hpp"

namespace hanoi::ui {

Rect Rect::around(Point centre, float width, float height) {
  return {centre.x - width / 2, centre.y - height / 2, width, height};
}

bool Rect::contains(Point point) const {
  return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
}

Rect Rect::inset(float across, float down) const {
  return {x + across, y + down, w - 2 * across, h - 2 * down};
}

Rect Rect::intersection(const Rect& other) const {
  const float left = std::max(x, other.x);
  const float top = std::max(y, other.y);
  return {left, top, std::max(0.0F, std::min(right(), other.right()) - left),
          std::max(0.0F, std::min(bottom(), other.bottom()) - top)};
}

Rect Rect::column(int index, int count, float gap) const {
  const float pitch = (w + gap) / static_cast<float>(count);
  return {x + pitch * static_cast<float>(index), y, pitch - gap, h};
}

Rect Rect::cut_top(float height, float gap) {
  const Rect strip{x, y, w, height};
  y += height + gap;
  h -= height + gap;
  return strip;
}

Rect Rect::cut_bottom(float height, float gap) {
  const Rect strip{x, bottom() - height, w, height};
  h -= height + gap;
  return strip;
}

Rect Rect::cut_left(float width, float gap) {
  const Rect strip{x, y, width, h};
  x += width + gap;
  w -= width + gap;
  return strip;
}

Rect Rect::cut_right(float width, float gap) {
  const Rect strip{right() - width, y, width, h};
  w -= width + gap;
  return strip;
}

}  // namespace hanoi::ui
