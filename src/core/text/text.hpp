// Building and tidying UTF-8 text without iostreams, which would add a quarter to the page's size.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

// One argument of concat. It refers to its text, so it must not outlive the call.
class TextPiece {
 public:
  TextPiece(std::string_view text) : text_(text) {}
  TextPiece(const std::string& text) : text_(text) {}
  TextPiece(const char* text) : text_(text) {}
  TextPiece(char letter) : kind_(Kind::letter), number_(letter) {}
  template <std::integral Integer>
  TextPiece(Integer number) : kind_(Kind::number), number_(static_cast<std::int64_t>(number)) {}

  void append_to(std::string& out) const;

 private:
  enum class Kind { text, letter, number };
  Kind kind_ = Kind::text;
  std::string_view text_;
  std::int64_t number_ = 0;
};

std::string join_pieces(std::initializer_list<TextPiece> pieces);

// concat("disk ", 3, " to ", 'B'). Integers must fit 63 bits; format.hpp writes larger ones.
template <class... Pieces>
std::string concat(const Pieces&... pieces) {
  return join_pieces({TextPiece(pieces)...});
}

// "1 disk", "10,000 disks".
std::string counted(std::int64_t count, std::string_view noun);
// "1234567" becomes "1,234,567".
std::string group_digits(std::string_view digits);

// Without the white space and byte order mark at either end.
std::string_view trim(std::string_view text);
std::string ascii_lower(std::string_view text);
std::string replace_all(std::string_view text, std::string_view what, std::string_view with);
std::vector<std::string_view> split(std::string_view text, char separator);

// Invalid bytes become U+FFFD.
std::u32string to_letters(std::string_view utf8);
std::string to_utf8(std::u32string_view letters);

// A user's text for a message: in quotes, shortened, and free of control characters.
std::string in_quotes(std::string_view text);

}  // namespace hanoi
