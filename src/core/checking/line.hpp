// What one line of a text means.
#pragma once

#include <span>

#include "core/checking/line_kind.hpp"
#include "core/checking/written_move.hpp"

namespace hanoi {

struct Line {
  LineKind kind = LineKind::blank;
  Cues cues;
  bool heading = false;
  // Text after the moves was passed over.
  bool has_remark = false;
  // Valid until the next line is read.
  std::span<const WrittenMove> moves;
  // How many bytes at the end of a cut piece have to be read again.
  std::size_t unread = 0;
};

}  // namespace hanoi
