// Remembers what short lines were found to mean. A list has few different lines however long it
// is, so most need no parsing.
#pragma once

#include <array>
#include <vector>

#include "core/checking/line.hpp"

namespace hanoi {

class KnownLines {
 public:
  KnownLines() : entries_(2 * sets) {}

  // Null if the text is not known. The line lasts until the next change.
  const Line* find(std::string_view text) const;
  // Keeps only a short line that is blank or has one move, perhaps in place of another.
  void remember(std::string_view text, const Line& line);
  void forget_all() { ++generation_; }

 private:
  // A text may go in either entry of its set, so two common lines do not drive each other out.
  static constexpr std::size_t sets = 256;

  struct Entry {
    std::array<char, 64> text{};
    std::size_t size = 0;
    int generation = 0;
    WrittenMove move;
    Line line;
  };

  std::vector<Entry> entries_;
  int generation_ = 1;
};

}  // namespace hanoi
