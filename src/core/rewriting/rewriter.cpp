#include "core/rewriting/rewriter.hpp"

#include <algorithm>

namespace hanoi {

Rewriter::Rewriter(const Rules& rules, WordView word) : rules_(&rules), buffer_(word) {
  for (const Rule& rule : rules) {
    longest_left_ = std::max(longest_left_, static_cast<int>(rule.left.size()));
  }
}

Word Rewriter::word() const { return buffer_.substr(0, gap_start_).append(buffer_, gap_end_); }

bool Rewriter::matches(Match match) const {
  if (match.rule < 0 || match.rule >= std::ssize(*rules_) || match.at < 0) return false;
  const Word& left = (*rules_)[match.rule].left;
  if (std::ssize(left) > size() - match.at) return false;
  return std::ranges::all_of(left, [&, at = match.at](char32_t letter) mutable {
    const int index = at < gap_start_ ? at : at + gap_end_ - gap_start_;
    ++at;
    return buffer_[index] == letter;
  });
}

void Rewriter::move_gap(int to) {
  char32_t* const letters = buffer_.data();
  while (gap_start_ < to) letters[gap_start_++] = letters[gap_end_++];
  while (gap_start_ > to) letters[--gap_end_] = letters[--gap_start_];
}

void Rewriter::apply(Match match) {
  const Rule& rule = (*rules_)[match.rule];
  const auto added = static_cast<int>(rule.right.size());
  move_gap(match.at);
  gap_end_ += static_cast<int>(rule.left.size());
  clean_before_ = std::min(clean_before_, std::max(0, match.at - longest_left_ + 1));
  clean_tail_ = std::min(clean_tail_, static_cast<int>(buffer_.size()) - gap_end_);
  if (gap_end_ - gap_start_ < added) {
    const int room = size() + added;
    buffer_.insert(gap_start_, room, U'\0');
    gap_end_ += room;
  }
  for (const char32_t letter : rule.right) buffer_[gap_start_++] = letter;
  work_ += added;
}

// The first rule that matches there, or -1.
int Rewriter::rule_at(int at) {
  move_gap(at);
  const char32_t* const rest = buffer_.data() + gap_end_;
  const std::size_t room = buffer_.size() - gap_end_;
  int index = 0;
  for (const Rule& rule : *rules_) {
    const WordView left = rule.left;
    std::size_t same = 0;
    if (left.size() <= room) {
      while (same < left.size() && left[same] == rest[same]) ++same;
    }
    work_ += static_cast<std::int64_t>(same) + 1;
    if (same == left.size()) return index;
    ++index;
  }
  return -1;
}

std::optional<Match> Rewriter::leftmost() {
  for (const int end = size(); clean_before_ < end && work_ <= most_work_; ++clean_before_) {
    if (const int rule = rule_at(clean_before_); rule >= 0) return Match{clean_before_, rule};
  }
  return std::nullopt;
}

std::optional<Match> Rewriter::rightmost() {
  for (const int end = size(); clean_tail_ < end; ++clean_tail_) {
    const int at = end - 1 - clean_tail_;
    if (const int rule = rule_at(at); rule >= 0) return Match{at, rule};
  }
  return std::nullopt;
}

std::optional<Match> Rewriter::random(std::mt19937_64& generator) {
  constexpr int reach = 64;
  constexpr int tries = 256;
  const int first = std::max(0, gap_start_ - reach);
  const int places = std::min(size(), gap_start_ + reach) - first;
  // Drawing until a guess matches makes every nearby match equally likely.
  for (int i = 0; i < tries && places > 0; ++i) {
    const std::uint64_t draw = generator();
    const Match guess{first + static_cast<int>((draw >> 32) % places),
                      static_cast<int>((draw & 0xFFFFFFFF) % rules_->size())};
    if (matches(guess)) return guess;
  }
  return leftmost();
}

}  // namespace hanoi
