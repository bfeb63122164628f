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
  static constexpr std::size_t window = 4096;

  // The chunk must last until next() has returned false.
  void push(std::string_view chunk);
  void end_input();

  // False if there is no piece yet. The piece lasts until the next call.
  bool next(Piece& piece);
  // Takes back the end of a cut piece, to begin the next one.
  void unread(std::size_t bytes) { at_ -= bytes; }

 private:
  // The three bytes past the window may be a line's ending.
  static constexpr std::size_t reach = window + 3;

  void view(std::string_view text, std::size_t at);
  bool leave_seam();
  void next_unusual(std::size_t length, Piece& piece);
  std::size_t spread_move_end(std::size_t line_end, int& lines) const;

  // What is being cut: first `seam_`, which joins the rest of the last chunk to the start of the
  // new one, and then the new one itself, which so need not be copied.
  std::string_view text_;
  std::string seam_;
  std::string_view chunk_;
  std::size_t at_ = 0;
  // There is no CR from at_ up to here.
  std::size_t next_return_ = 0;
  int line_ = 1;
  bool ended_ = false;
};

}  // namespace hanoi
