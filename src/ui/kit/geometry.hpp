// Points and rectangles in layout units: CSS pixels, before any zoom. Layout is done by cutting
// strips off a rectangle, whose height may go negative when the content outgrows it and scrolls.
#pragma once

#include <algorithm>

namespace hanoi::ui {

struct Point {
  float x = 0;
  float y = 0;
  bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }

constexpr float blend(float from, float to, float t) { return from + (to - from) * t; }
constexpr Point blend(Point from, Point to, float t) { return from + (to - from) * t; }
constexpr float unit_clamp(float t) { return std::clamp(t, 0.0F, 1.0F); }
constexpr float ease(float t) { return unit_clamp(t) * unit_clamp(t) * (3 - 2 * unit_clamp(t)); }

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;
  bool operator==(const Rect&) const = default;

  static Rect around(Point centre, float width, float height);

  float right() const { return x + w; }
  float bottom() const { return y + h; }
  Point centre() const { return {x + w / 2, y + h / 2}; }
  bool contains(Point point) const;
  bool empty() const { return w <= 0 || h <= 0; }

  Rect inset(float across, float down) const;
  Rect inset(float by) const { return inset(by, by); }
  Rect moved(float across, float down) const { return {x + across, y + down, w, h}; }
  Rect with_height(float height) const { return around(centre(), w, height); }
  Rect intersection(const Rect& other) const;
  // One of `count` equal columns.
  Rect column(int index, int count, float gap = 0) const;

  // Each returns the strip, and removes it and the gap after it from this rectangle.
  Rect cut_top(float height, float gap = 0);
  Rect cut_bottom(float height, float gap = 0);
  Rect cut_left(float width, float gap = 0);
  Rect cut_right(float width, float gap = 0);
};

}  // namespace hanoi::ui
