#include "core/checking/line_kind.hpp"

#include "core/text/text.hpp"

namespace hanoi {
namespace {

using enum TokenKind;

// Which kinds of token a line has.
class KindSet {
 public:
  void add(TokenKind kind) { bits_ |= bit(kind); }
  bool has(TokenKind kind) const { return (bits_ & bit(kind)) != 0; }
  bool has_any(TokenKind first, TokenKind last) const {
    return (bits_ & (2 * bit(last) - bit(first))) != 0;
  }

 private:
  static std::uint64_t bit(TokenKind kind) { return std::uint64_t{1} << static_cast<int>(kind); }
  std::uint64_t bits_ = 0;
};

const Token* first_word(const Token* at) {
  while (at->is_punctuation() || at->is(filler)) ++at;
  return at;
}

}  // namespace

void gather_cues(const Token* at, const Token* end, Cues& cues) {
  for (; at != end; ++at) {
    cues.answer |= at->is(answer);
    cues.restart |= at->is(restart) || at->is(list);
    // The first part of a list continues nothing.
    const bool numbered = at[1].is(number);
    cues.part |=
        (at->is(part) || (at->is(step) && !at[1].is(dash))) && !(numbered && at[1].value < 2);
  }
}

bool is_heading(std::string_view text) {
  text = trim(text);
  return text.starts_with('#') || text.starts_with("**") || text.ends_with(':') ||
         text.ends_with(":**");
}

bool looks_like_position(const Token* at) {
  const Token* const first = first_word(at->is(to) ? at + 1 : at);
  const Token* const owner = first->is(peg) ? first + 1 : first;
  const bool is_peg = owner->is(letter) || owner->is(name) || (owner->is(number) && owner != first);
  if (is_peg && (owner[1].is(colon) || owner[1].mark == '[')) return true;
  // The stacks of a position hold each disk once, and a list of moves soon repeats a number.
  std::uint64_t seen = 0;
  bool has_short_stack = false;
  while (!at->is_last() && at->mark != '[') ++at;
  for (; !at->is_last(); ++at) {
    has_short_stack |= at->mark == '[' && (at[1].is(close) || at[2].is(close));
    if (!at->is(number) || at[1].is(colon) || at->value >= 64) continue;
    if ((seen >> at->value & 1) != 0) return false;
    seen |= std::uint64_t{1} << at->value;
  }
  return has_short_stack;
}

LineKind classify_line(const Token* line, bool heading) {
  KindSet kinds;
  int values = 0;
  bool names_peg = false;
  bool names_disk = false;
  for (const Token* at = line; !at->is(end); ++at) {
    kinds.add(at->kind);
    values += int{at->is_value()};
    names_peg |= (at->is(from) || at->is(to)) && at[at[1].is(peg) ? 2 : 1].is_value();
    names_disk |= at->is(disk) && at[1].is(number);
  }
  const Token* const first = first_word(line);
  if (kinds.has(gap)) return LineKind::gap;
  if (first->is(end)) return kinds.has(symbol) ? LineKind::prose : LineKind::blank;
  if (first->is(comment)) return LineKind::aside;
  if (!(names_peg && names_disk) && looks_like_position(line)) return LineKind::position;
  if (!names_peg && first->is(state) && kinds.has(colon)) return LineKind::position;
  // A table may show the start as step 0.
  if (!names_peg && first->is(number) && first->value == 0 && line->mark == '|')
    return LineKind::position;
  if (heading) return LineKind::aside;
  if (kinds.has(more)) return LineKind::vague;

  const bool has_prose = kinds.has_any(word, gap);
  const bool is_title = first->is(part) || first->is(step);
  if (is_title && (kinds.has(disks) || (!names_peg && values == 1))) return LineKind::aside;
  if (!has_prose && values == 1 && first->is(number) && !kinds.has_any(letter, step)) {
    return LineKind::count;
  }
  if ((line->mark == '[' || line->mark == '{') && values > 1) return LineKind::broken;
  const bool starts_as_move = first->kind <= step;
  if (names_peg && !kinds.has(disks) && (starts_as_move || names_disk)) return LineKind::broken;
  return has_prose || values == 0 ? LineKind::prose : LineKind::broken;
}

}  // namespace hanoi
