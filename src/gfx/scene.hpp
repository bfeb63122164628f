// What our own shaders draw, as plain data in layout units. It knows nothing of the puzzle's rules.
#pragma once

#include <cstdint>
#include <vector>

namespace hanoi::gfx {

// One instance of shaders/shape.vert: a rounded box.
struct Shape {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;
  float radius = 0;
  // 0 is flat; 1 has the highlight, rim and shadow of a disk.
  float gloss = 0;
  std::uint32_t colour = 0;
};

// The graph of all positions of `depth` disks, in an upright equilateral triangle.
struct Gasket {
  float apex_x = 0;
  float apex_y = 0;
  float side = 0;
  int depth = 0;
  std::uint32_t colour = 0;
};

struct Scene {
  // Device pixels in a layout unit.
  float scale = 1;
  std::vector<Shape> shapes;
  Gasket gasket;
};

enum class Layer { shapes, gasket };

}  // namespace hanoi::gfx
