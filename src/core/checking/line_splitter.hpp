// Cuts text that arrives in chunks into pieces for the line reader, in bounded memory.
//
// A piece is a line; or the start of a very long line; or one move that JSON spreads over several
// lines. A piece is only given out with a full window of text after its start, or at the end of
// the input, so the pieces never depend on where the chunks were cut.
#pragma once

#include <string>
#include <string_view>

namespace hanoi {

struct Piece {
  std::string_view text;
  // Of its first byte, from 1.
  int line = 1;
  // The line goes on past the window.
  bool is_cut = false;
};

class LineSplitter {
 public:
  static constexpr std::size_t window = std::size_t{16} * 1024;

  // Ends the life of earlier pieces.
  void push(std::string_view chunk);
  void end_input() { ended_ = true; }

  // False if there is no piece yet.
  bool next(Piece& piece);
  // Takes back the end of a cut piece, to begin the next one.
  void unread(std::size_t bytes) { at_ -= bytes; }

 private:
  std::size_t seek(std::size_t& known, char wanted) const;
  std::size_t spread_move_end(std::size_t line_end, int& lines) const;

  std::string buffer_;
  std::size_t at_ = 0;
  // There is no such character from at_ up to these.
  std::size_t next_feed_ = 0;
  std::size_t next_return_ = 0;
  int line_ = 1;
  bool ended_ = false;
};

}  // namespace hanoi
