// Where each peg and disk goes.
//
// While they fit, all disks are equally thick. Once they would be too thin to read, the top few of
// each peg stay thick and the rest share what room is left, however little. Pegs that would be too
// close wrap into several rows.
#pragma once

#include "ui/kit/geometry.hpp"

namespace hanoi::ui {

class BoardLayout {
 public:
  static constexpr float least_moving_height = 15;
  static constexpr float least_labelled_height = 12.5F;

  // What that many pegs need in order to wrap as they would like to.
  static float height_for(float width, int pegs);

  BoardLayout(const Rect& whole, int disks, int pegs);

  // From the top of the peg's row to the bottom of its letter.
  Rect column(int peg) const {
    return first_row_.column(peg % per_row_, per_row_).moved(0, drop(peg));
  }
  float peg_x(int peg) const { return column(peg).centre().x; }
  Rect rod(int peg) const;
  // The base of the row that this peg begins; empty for any other peg.
  Rect base(int peg) const;
  Rect letter(int peg) const;
  // The height at which a disk is carried over the rods, and at which it clears them.
  float carry_y(int peg) const { return carry_y_ + drop(peg); }
  float clear_y(int peg) const { return rod_top_ - moving_height() / 2 - 3 + drop(peg); }

  float width(int disk) const;
  float moving_height() const { return std::max(thick_, least_moving_height); }
  // How many neighbouring thin disks together make a pixel's height.
  int disks_a_row() const;
  int magnified() const { return magnified_; }

  // The disk `index` places up a stack of `count`. A fractional count is a stack whose top disk is
  // on its way in or out, so that the magnified ones grow and shrink smoothly.
  Rect slot(int peg, int disk, int index, float count) const;

 private:
  float height_below(float index, float count) const;
  // How far the peg's row is below the first, to which the other members refer.
  float drop(int peg) const;

  Rect first_row_;
  int disks_;
  int pegs_;
  int per_row_ = 1;
  float floor_ = 0;
  float rod_top_ = 0;
  float carry_y_ = 0;
  float thick_ = 0;
  float thin_ = 0;
  int magnified_ = 0;
};

}  // namespace hanoi::ui
