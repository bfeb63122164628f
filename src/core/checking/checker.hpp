// Checks the move list in a text that arrives in chunks.
//
// Time is linear in the text. Memory does not grow with it, unless the moves are to be kept. Where
// the chunks are cut never changes the result.
#pragma once

#include "core/checking/list_finder.hpp"

namespace hanoi {

class Checker {
 public:
  explicit Checker(const CheckOptions& options);

  // False once the text is refused whatever follows, because it is binary or too long.
  bool feed(std::string_view chunk);
  // Call it once, last. It never searches: see CheckReport::remaining.
  Result<CheckReport> finish();
  // The line that finish() refused, or 0 if the refusal is about the whole text.
  int refused_line() const { return finder_.refused_line(); }

 private:
  void read_pieces();

  std::int64_t most_bytes_;
  std::int64_t bytes_ = 0;
  std::optional<Refusal> refusal_;
  LineSplitter splitter_;
  LineReader reader_;
  ListFinder finder_;
};

// For a caller that knows the size beforehand, and so need not read a byte.
std::optional<Refusal> refuse_oversized(std::int64_t bytes, std::int64_t most_bytes);

Result<CheckReport> check_text(std::string_view text, const CheckOptions& options);

}  // namespace hanoi
