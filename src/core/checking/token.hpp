// The words and marks of a move list. Decoration (quotes, emphasis, LaTeX commands, HTML tags)
// makes no token, and the many spellings of one idea make the same token.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace hanoi {

// The order matters: the predicates below test ranges.
// clang-format off
enum class TokenKind : std::uint8_t {
  // Values. A pair is two peg letters in one word, "AC"; a name is a PegName.
  number, letter, pair, name,
  // Labels and small words that a move may hold.
  disk, peg, from, to, move, step, filler,
  // Words of prose. Those from `disks` on hint at what a line is for.
  word, is, of, via, disks, state, list, answer, restart, part, more, gap,
  // Punctuation. A comma is any separator of cells, and a symbol is any mark without a meaning.
  open, close, comma, colon, dot, dash, symbol, comment, end,
};
// clang-format on

enum class PegName { left, middle, right, source, spare, target };

struct Token {
  TokenKind kind = TokenKind::end;
  // The character of a bracket or a comma.
  char mark = 0;
  // A number, a peg (32 * from + to for a pair) or a PegName. The filler "first" has 1, and so on.
  int value = 0;
  // The offset just past its text.
  std::uint32_t end = 0;

  bool is(TokenKind other) const { return kind == other; }
  bool is_value() const { return kind <= TokenKind::name; }
  bool is_prose() const { return kind >= TokenKind::word && kind <= TokenKind::gap; }
  bool is_punctuation() const { return kind >= TokenKind::open && kind < TokenKind::comment; }
  // Nothing past one of these belongs to a move.
  bool is_last() const { return kind >= TokenKind::comment; }
};

// So many `end` tokens close a line, so that a reader may look ahead without counting.
constexpr std::size_t end_tokens = 4;

// Replaces `tokens` with those of the text, which is UTF-8.
void tokenize(std::string_view text, int pegs, std::vector<Token>& tokens);

// The token past the bracket that matches the one at `open`, or the last token if there is none.
const Token* past_brackets(const Token* open);

}  // namespace hanoi
