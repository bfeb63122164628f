// One list of moves found in a text, played as it is read.
//
// Its form alone chooses the reading that is judged. The other plausible readings are played beside
// it, each until it fails, only so that the report can mention one that solves the puzzle.
#pragma once

#include "core/checking/replay.hpp"

namespace hanoi {

// A line and the start of its text. Line 0 is none.
struct QuotedLine {
  int line = 0;
  std::string text;

  explicit operator bool() const { return line != 0; }
};

// Lines that were passed over: how many, and the first.
struct PassedLines {
  int count = 0;
  QuotedLine first;

  void add(int line, std::string_view text);
};

class MoveList {
 public:
  // The first move sets the form, and is still to be added.
  MoveList(const CheckOptions& options, const WrittenMove& first, int line);

  void add(const WrittenMove& written, int line);

  std::int64_t size() const { return size_; }
  int first_line() const { return first_line_; }
  int last_line() const { return last_line_; }
  const WrittenMove& first_move() const { return first_; }
  const WrittenMove& last_move() const { return last_; }
  bool is_legal() const { return replays_[judged()].is_legal(); }
  bool is_solved() const { return replays_[judged()].is_solved(); }

  // Call it once, last. It refuses a list whose columns could mean several things.
  Result<CheckReport> report();

 private:
  std::size_t judged() const;
  bool has_unclear_columns() const;
  void describe_reading(std::vector<std::string>& sentences) const;

  CheckOptions options_;
  // The first is the plain reading. If a number may be the disk's or the step's, the second takes
  // it for the step's.
  std::vector<Replay> replays_;
  // A bit for each replay that is still legal.
  unsigned playing_ = 0;
  WrittenMove first_;
  WrittenMove last_;
  std::int64_t size_ = 0;
  int first_line_;
  int last_line_;
  // Whether the numbers that may be steps have counted up by one so far.
  bool counts_up_;
  // The first line whose step number does not follow the one before.
  int jump_line_ = 0;
};

// Whether a solution could begin with this move.
bool could_open(const CheckOptions& options, const WrittenMove& written);

}  // namespace hanoi
