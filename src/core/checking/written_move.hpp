// A move as its text gives it, before it is known how the list counts its pegs and disks.
#pragma once

#include <cstdint>

namespace hanoi {

struct WrittenMove {
  static constexpr int absent = -1;

  int step = absent;
  int disk = absent;
  // Pegs from 0 if they were letters or names, and as written if they were numbers. Only a move
  // that gives its disk may lack `from`.
  int from = absent;
  int to = absent;

  // How many numbers it has, if it is nothing but numbers; otherwise 0.
  std::uint8_t columns = 0;
  bool numbered_pegs = false;
  bool named_pegs = false;
  // No word, arrow or header says which peg is which.
  bool bare = false;
  bool under_header = false;
  // Nothing labels the disk's number, so it may instead be the step's; a colon makes that likely.
  bool disk_may_be_step = false;
  bool colon_after_number = false;

  // Whether the two are written alike, as moves of one list are.
  bool same_form(const WrittenMove& other) const {
    return columns == other.columns && numbered_pegs == other.numbered_pegs &&
           named_pegs == other.named_pegs && bare == other.bare &&
           under_header == other.under_header && (disk == absent) == (other.disk == absent);
  }
  bool same_pegs(const WrittenMove& other) const { return from == other.from && to == other.to; }
};

}  // namespace hanoi
