// Groups a text's lines into lists of moves, and picks the one that is its final answer.
//
// Only two lists exist at a time: the one being read and the best before it. Whatever stands
// between the moves of the chosen list is either reported or makes the check refuse.
#pragma once

#include <memory>

#include "core/checking/line_reader.hpp"
#include "core/checking/move_list.hpp"

namespace hanoi {

class ListFinder {
 public:
  explicit ListFinder(const CheckOptions& options) : options_(options) {}

  void add(const Line& line, const Piece& piece);
  // Call it once, last.
  Result<CheckReport> finish();
  // The line that finish() refused, or 0.
  int refused_line() const { return refused_line_; }

 private:
  // What has come since the last move.
  struct Interruption {
    bool any = false;
    bool has_blank = false;
    bool has_words = false;
    bool has_header = false;
    Cues cues;
    PassedLines passed;
    LineKind first_kind = LineKind::blank;
    bool first_is_adjacent = false;
    // The first line that may stand for moves, and the first of plain prose.
    QuotedLine gap;
    QuotedLine prose;
    // The latest line, if it should have been a move.
    QuotedLine broken;
  };

  struct Candidate {
    MoveList moves;
    bool announced = false;
    QuotedLine header;
    QuotedLine unreadable;
    // A line straight after the last move.
    QuotedLine sequel;
    PassedLines passed;
    PassedLines remarks;
  };

  void interrupt(const Line& line, const Piece& piece);
  bool begins_new_list(const WrittenMove& written) const;
  void resume(const Line& line, const Piece& piece);
  void close_list();
  std::vector<std::string> describe_lines() const;

  CheckOptions options_;
  Interruption between_;
  QuotedLine header_;
  // The first line anywhere that should have been a move.
  QuotedLine first_broken_;
  bool has_text_ = false;
  bool after_heading_ = false;
  std::unique_ptr<Candidate> current_;
  std::unique_ptr<Candidate> chosen_;
  std::int64_t moves_seen_ = 0;
  int first_move_line_ = 0;
  int last_move_line_ = 0;
  int refused_line_ = 0;
};

}  // namespace hanoi
