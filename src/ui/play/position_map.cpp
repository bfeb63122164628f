#include "ui/play/position_map.hpp"

namespace hanoi::ui {
namespace {

// Within a disk's corner, its own peg keeps that corner and the other two pegs exchange theirs.
void enter_corner(std::array<int, 3>& corner_of, Peg peg) {
  std::swap(corner_of[(peg + 1) % 3], corner_of[(peg + 2) % 3]);
}

}  // namespace

PositionMap::PositionMap(const Rect& rect, const Position& around, int zoom)
    : around_(&around),
      highest_(static_cast<int>(around.size()) - zoom),
      hidden_(std::max(0, highest_ - most_levels)) {
  constexpr float rise = 0.8660254F;
  const float side = std::min(rect.w, rect.h / rise);
  const Rect box = Rect::around(rect.centre(), side, side * rise);
  corners_ = {{{box.centre().x, box.y}, {box.x, box.bottom()}, {box.right(), box.bottom()}}};
  for (auto disk = static_cast<int>(around.size()); disk > highest_; --disk)
    enter_corner(corner_of_, around[disk - 1]);
}

bool PositionMap::contains(const Position& position) const {
  return std::equal(position.begin() + highest_, position.end(), around_->begin() + highest_);
}

Point PositionMap::point_of(const Position& position) const {
  std::array<int, 3> corner_of = corner_of_;
  Point sum;
  for (int disk = highest_; disk > hidden_; --disk) {
    sum = sum * 2 + corners_[corner_of[position[disk - 1]]];
    enter_corner(corner_of, position[disk - 1]);
  }
  return sum * (1 / static_cast<float>((1 << levels()) - 1));
}

Position PositionMap::position_at(Point point) const {
  Position position = *around_;
  for (int disk = highest_; disk > hidden_; --disk) {
    // Of the three sub-triangles, the nearest is the one whose outer corner is.
    Peg best = 0;
    float least = 0;
    const auto below = position.begin() + hidden_;
    for (Peg peg = 0; peg < 3; ++peg) {
      std::fill(below, position.begin() + disk, peg);
      const Point apart = point_of(position) - point;
      const float distance = apart.x * apart.x + apart.y * apart.y;
      if (peg > 0 && distance >= least) continue;
      best = peg;
      least = distance;
    }
    position[disk - 1] = best;
  }
  return position;
}

}  // namespace hanoi::ui
