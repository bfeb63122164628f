#include "ui/kit/icons.hpp"

#include <array>

namespace hanoi::ui {

void draw_icon(Painter& paint, Icon icon, Point centre, float size, Colour colour) {
  const auto at = [&](float x, float y) { return centre + Point{x, y} * size; };
  const auto triangle = [&](float base, float tip, float half) {
    const float turn = tip > base ? half : -half;
    paint.polygon(std::array{at(base, -turn), at(tip, 0), at(base, turn)}, colour);
  };
  const auto bar = [&](float x, float width, float height) {
    paint.fill(Rect::around(at(x, 0), width, height), colour);
  };
  const auto chevron = [&](Point towards) {
    const Point side{towards.y, towards.x};
    paint.path(
        std::array{centre + (side * 0.8F - towards * 0.4F) * size, centre + towards * (0.4F * size),
                   centre - (side * 0.8F + towards * 0.4F) * size},
        colour, 1.8F);
  };
  switch (icon) {
    case Icon::none: break;
    case Icon::play: triangle(-0.65F, 1, 1); break;
    case Icon::pause:
      for (const float x : {-0.45F, 0.45F}) bar(x, size * 0.5F, size * 1.8F);
      break;
    case Icon::previous: triangle(0.6F, -0.8F, 0.9F); break;
    case Icon::next: triangle(-0.6F, 0.8F, 0.9F); break;
    case Icon::first:
    case Icon::last: {
      const float side = icon == Icon::last ? 1 : -1;
      triangle(-side, 0.5F * side, 0.9F);
      bar(side, 2, size * 1.8F);
      break;
    }
    case Icon::plus: bar(0, 2, 12); [[fallthrough]];
    case Icon::minus: bar(0, 12, 2); break;
    case Icon::more:
      for (const float x : {-0.9F, 0.0F, 0.9F}) paint.circle(at(x, 0), 1.8F, colour);
      break;
    case Icon::up: chevron({0, -1}); break;
    case Icon::down: chevron({0, 1}); break;
    case Icon::left: chevron({-1, 0}); break;
    case Icon::right: chevron({1, 0}); break;
  }
}

}  // namespace hanoi::ui
