#include "core/checking/token.hpp"

#include <algorithm>

#include "core/checking/vocabulary.hpp"
#include "core/text/text.hpp"

namespace hanoi {
namespace {

using enum TokenKind;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
bool is_letter(char c) { return is_upper(c) || is_lower(c); }
int letter_index(char c) { return (c & 31) - 1; }

class Tokenizer {
 public:
  Tokenizer(std::string_view text, int pegs, std::vector<Token>& tokens)
      : text_(text), pegs_(pegs), tokens_(tokens) {}

  void run() {
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (c == ' ') {
        ++at_;
      } else if (is_digit(c)) {
        read_number();
      } else if (is_letter(c)) {
        read_word();
      } else if ((c & 0x80) != 0) {
        read_beyond_ascii();
      } else {
        ++at_;
        read_mark(c);
      }
    }
    for (std::size_t i = 0; i < end_tokens; ++i) add(end);
  }

 private:
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  bool skip(std::string_view expected) {
    if (!text_.substr(at_).starts_with(expected)) return false;
    at_ += expected.size();
    return true;
  }
  void skip_all(char c) {
    while (peek() == c) ++at_;
  }
  void add(TokenKind kind, char mark = 0, int value = 0) {
    tokens_.push_back({kind, mark, value, static_cast<std::uint32_t>(at_)});
  }

  void read_number() {
    constexpr std::int64_t most = 2'000'000'000;
    std::int64_t value = 0;
    for (; is_digit(peek()); ++at_) value = std::min(most, 10 * value + (peek() - '0'));
    // Spreadsheets and data frames write whole numbers as 1.0 or 1.00.
    std::size_t zeros = 0;
    while (peek() == '.' && peek(1 + zeros) == '0') ++zeros;
    if (zeros > 0 && !is_digit(peek(1 + zeros))) at_ += 1 + zeros;
    add(number, 0, static_cast<int>(value));
  }

  // Stops where the case rises, as in "fromPeg" and "pegA".
  std::string_view take_word() {
    const std::size_t first = at_;
    while (is_upper(peek())) ++at_;
    while (is_lower(peek())) ++at_;
    return text_.substr(first, at_ - first);
  }

  void read_word() {
    const std::string_view letters = take_word();
    const int first = letter_index(letters[0]);
    if (letters.size() == 1) {
      const char c = static_cast<char>('a' + first);
      if (is_digit(peek()) && (c == 'd' || c == 'p' || c == 't')) return add(c == 'd' ? disk : peg);
      return add(letter, 0, first);
    }
    const Token known = look_up_word(letters);
    const int second = letter_index(letters[1]);
    if (known.is(word) && letters.size() == 2 && std::max(first, second) <= pegs_) {
      return add(pair, 0, 32 * first + second);
    }
    if (letters == "so" && (skip(" on") || skip(" forth"))) return add(gap);
    // "The second peg" is peg B.
    if (known.is(peg) && !tokens_.empty() && tokens_.back().is(filler) &&
        tokens_.back().value > 0) {
      const int index = tokens_.back().value - 1;
      tokens_.pop_back();
      return add(letter, 0, index);
    }
    add(known.kind, 0, known.value);
  }

  void read_beyond_ascii() {
    const std::size_t first = at_++;
    while (at_ - first < 4 && (peek() & 0xC0) == 0x80) ++at_;
    const char32_t c = to_letters(text_.substr(first, at_ - first))[0];
    const auto among = [c](std::u32string_view set) { return set.find(c) != set.npos; };
    if (among(U"→⟶⇒⟹↦⇨➔➜➝➞➡⮕")) return add(to);
    if (among(U"‐‑–—−•◦─")) return read_dash();
    if (among(U"…⋮⋯")) return add_ellipsis();
    if (among(U"│，")) return add(comma, '|');
    if (!among(U"\u00A0\u2002\u2003\u2009\u200B\u202F\u3000\uFE0F\uFEFF‘’“”")) add(symbol);
  }

  void read_dash() {
    skip_all('-');
    if (skip(">") || skip("&gt;")) return add(to);
    // A minus sign, where no bullet or range can be meant.
    const bool negative = is_digit(peek()) && !tokens_.empty() && !tokens_.back().is_value();
    add(negative ? symbol : dash);
  }

  // Dots that trail off a word, as in "let me see...", may or may not stand for moves.
  void add_ellipsis() { add(!tokens_.empty() && tokens_.back().is(word) ? more : gap); }

  // The name of a LaTeX command or an HTML tag counts only if it is an arrow, a space or a hint.
  void read_markup_name() {
    const Token known = look_up_word(take_word());
    if (known.is(to) || known.is(comma) || (known.is_prose() && !known.is(word))) add(known.kind);
  }

  void read_latex() {
    if (!is_letter(peek())) {
      // \{ and \} are real brackets; \( \[ \\ \, and their like are only layout.
      if (at_ < text_.size() && peek() != '{' && peek() != '}' && (peek() & 0x80) == 0) ++at_;
      return;
    }
    if (skip("begin{") || skip("end{")) {
      // The environment's name, and a table's layout after it.
      do {
        at_ = std::min(text_.find('}', at_), text_.size() - 1) + 1;
      } while (skip("{"));
      return;
    }
    read_markup_name();
    if (skip("{")) ++latex_groups_;
  }

  void read_tag() {
    std::size_t length = peek() == '/' ? 1 : 0;
    const std::size_t name_at = at_ + length;
    while (is_lower(peek(length)) || peek(length) == '_' || peek(length) == '/') ++length;
    if (length < 2 || peek(length) != '>') return add(symbol);
    const std::size_t past = at_ + length + 1;
    at_ = name_at;
    read_markup_name();
    at_ = past;
  }

  void read_hash() {
    if (peek() == '#') return skip_all('#');
    if (is_digit(peek())) return;
    // A spreadsheet's #REF! or #N/A.
    if (is_upper(peek()) && (is_upper(peek(1)) || peek(1) == '/')) return add(symbol);
    const std::size_t gap_size = peek() == ' ' ? 1 : 0;
    const bool heads_column = std::string_view(",;|\t\"").find(peek(gap_size)) != text_.npos;
    add(heads_column ? step : comment);
  }

  // Text that was copied from a terminal may keep them.
  void skip_colour_code() {
    if (!skip("[")) return add(symbol);
    while (is_digit(peek()) || peek() == ';') ++at_;
    skip("m");
  }

  void read_mark(char c) {
    switch (c) {
      case '"': quoted_ = !quoted_; return;
      case '\'':
      case '*':
      case '`':
      case '_':
      case '$':
      case '~':
      case '\n':
      case '\r': return;
      case '&':
        if (skip("rarr;")) return add(to);
        [[fallthrough]];
      case ',':
      case ';':
      case '|':
      case '\t': return add(comma, quoted_ ? ' ' : c);
      case '(':
      case '[':
      case '{': return add(open, c);
      case '}':
        if (latex_groups_ > 0) return static_cast<void>(--latex_groups_);
        [[fallthrough]];
      case ')':
      case ']': return add(close, c);
      case ':': return add(colon);
      case '=': skip_all('='); return add(skip(">") ? to : colon);
      case '>': return add(tokens_.empty() ? dash : to);
      case '-':
      case '+': return read_dash();
      case '.':
        if (peek() != '.' && !skip(" . .")) return add(dot);
        skip_all('.');
        return add_ellipsis();
      case '/': return add(skip("/") ? comment : of);
      case '#': return read_hash();
      case '\x1B': return skip_colour_code();
      case '\\': return read_latex();
      case '<': return read_tag();
      default: return add(symbol);
    }
  }

  std::string_view text_;
  int pegs_;
  std::vector<Token>& tokens_;
  std::size_t at_ = 0;
  bool quoted_ = false;
  int latex_groups_ = 0;
};

}  // namespace

void tokenize(std::string_view text, int pegs, std::vector<Token>& tokens) {
  tokens.clear();
  Tokenizer(text, pegs, tokens).run();
}

const Token* past_brackets(const Token* open) {
  int depth = 0;
  do {
    depth += int{open->is(TokenKind::open)} - int{open->is(close)};
    ++open;
  } while (depth > 0 && !open->is_last());
  return open;
}

}  // namespace hanoi
