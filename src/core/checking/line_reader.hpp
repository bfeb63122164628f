// Reads the moves of one line.
//
// A line of moves is an optional label that ends in a colon, then moves that are written alike,
// then an optional remark. A remark that could hide a move makes the whole line unreadable. The
// only state between lines is the header in force.
#pragma once

#include <array>
#include <span>

#include "core/checking/header.hpp"
#include "core/checking/line_kind.hpp"
#include "core/checking/line_splitter.hpp"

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

class LineReader {
 public:
  explicit LineReader(const Puzzle& puzzle) : puzzle_(puzzle), known_(known_lines) {}

  const Line& read(const Piece& piece);

 private:
  static constexpr std::size_t known_lines = 512;

  // A list has few different lines, however long it is, so most are looked up and not parsed.
  struct KnownLine {
    std::array<char, 56> text{};
    std::size_t size = 0;
    int header_serial = -1;
    WrittenMove move;
    Line line;
  };

  void parse(const Piece& piece);
  void set_header(Header header);
  bool read_table_row();
  bool read_labelled_moves(std::size_t last_end);
  bool read_moves(const Token* at, std::size_t last_end);
  LineKind judge_remark(const Token* at);

  Puzzle puzzle_;
  Header header_;
  int header_serial_ = 0;
  std::vector<KnownLine> known_;
  std::vector<Token> tokens_;
  std::vector<WrittenMove> moves_;
  Line line_;
};

}  // namespace hanoi
