// One word under rewriting: the engine for the Hanoi rules and for users' own.
//
// The word lies in a gap buffer, and the search for a match resumes where the last step happened.
// A derivation that keeps to one order therefore costs time linear in its letters and steps.
#pragma once

#include <cstdint>
#include <optional>
#include <random>

#include "core/rewriting/rules.hpp"

namespace hanoi {

class Rewriter {
 public:
  // The rules must outlive the rewriter.
  Rewriter(const Rules& rules, WordView word);

  int size() const { return gap_start_ + static_cast<int>(buffer_.size()) - gap_end_; }
  Word word() const;
  bool matches(Match match) const;
  // The match must be a real one.
  void apply(Match match);

  // Each is empty once no rule matches. Of several rules at one place, the first wins.
  std::optional<Match> leftmost();
  std::optional<Match> rightmost();
  // Any match in a short word. In a long one it stays near the last step, to keep the cost linear.
  std::optional<Match> random(std::mt19937_64& generator);

  // Roughly the letters compared so far. leftmost() gives up, empty, once this passes the limit.
  std::int64_t work() const { return work_; }
  void limit_work(std::int64_t most) { most_work_ = most; }

 private:
  void move_gap(int to);
  int rule_at(int at);

  const Rules* rules_;
  Word buffer_;
  int gap_start_ = 0;
  int gap_end_ = 0;
  int longest_left_ = 1;
  // No match starts before clean_before_, or within the last clean_tail_ letters.
  int clean_before_ = 0;
  int clean_tail_ = 0;
  std::int64_t work_ = 0;
  std::int64_t most_work_ = INT64_MAX;
};

}  // namespace hanoi
