#include "core/checking/line_splitter.hpp"

#include <algorithm>
#include <utility>

#include "core/text/text.hpp"

namespace hanoi {
namespace {

bool ends_with_opening(std::string_view line) {
  return !line.empty() && (line.back() == '[' || line.back() == '{' || line.back() == '(');
}

// `"disk": 1,` or just `1,` or `"A",`.
bool is_member(std::string_view line) {
  if (line.empty() || line.front() == '{' || ends_with_opening(line)) return false;
  if (line.find("\":") != line.npos) return true;
  if (line.back() == ',') line.remove_suffix(1);
  return line.find_first_of(" ,[(>-") == line.npos;
}

}  // namespace

void LineSplitter::view(std::string_view text, std::size_t at) {
  text_ = text;
  at_ = next_return_ = at;
}

void LineSplitter::push(std::string_view chunk) {
  view(seam_.append(chunk.substr(0, reach)), 0);
  if (chunk.size() > reach) chunk_ = chunk;
}

void LineSplitter::end_input() {
  view(seam_, 0);
  ended_ = true;
}

// False if too little text is left there as well, and has been kept for the next chunk.
bool LineSplitter::leave_seam() {
  if (!chunk_.empty()) view(std::exchange(chunk_, {}), at_ + reach - seam_.size());
  if (text_.size() - at_ >= reach) return true;
  view(seam_.assign(text_.substr(at_)), 0);
  return false;
}

// Just past the bracket that closes a few lines of one value each, or 0 if none does.
std::size_t LineSplitter::spread_move_end(std::size_t line_end, int& lines) const {
  constexpr int most_lines = 12;
  const std::string_view text = text_.substr(0, at_ + window);
  std::size_t end = text.find('\n', line_end);
  if (end > line_end + 1) return 0;
  for (lines = 1; end != text.npos && lines <= most_lines; ++lines) {
    const std::size_t start = end + 1;
    end = text.find('\n', start);
    const std::string_view line = trim(text.substr(start, end - start));
    if (line.find_first_of("]})") == 0) {
      return static_cast<std::size_t>(line.data() - text.data()) + 1;
    }
    if (!is_member(line)) break;
  }
  return 0;
}

bool LineSplitter::next(Piece& piece) {
  if (text_.size() - at_ < reach && (ended_ ? at_ == text_.size() : !leave_seam())) return false;
  if (next_return_ <= at_) next_return_ = std::min(text_.find('\r', at_), text_.size());
  const std::string_view ahead(text_.data() + at_, std::min(next_return_ - at_, window + 1));
  const std::size_t feed = ahead.find('\n');
  if (feed == ahead.npos || ends_with_opening(ahead.substr(0, feed))) {
    next_unusual(std::min(feed, ahead.size()), piece);
    return true;
  }
  piece.text = ahead.substr(0, feed);
  piece.line = line_++;
  piece.is_cut = false;
  at_ += feed + 1;
  return true;
}

// For a line of this length, or more than a window, that does not simply end in LF.
void LineSplitter::next_unusual(std::size_t length, Piece& piece) {
  const std::string_view rest = text_.substr(at_, reach);
  piece = {rest.substr(0, std::min(length, window)), line_, length > window};
  int lines = 0;
  if (piece.is_cut) {
    at_ += window;
  } else if (const std::size_t past =
                 ends_with_opening(piece.text) ? spread_move_end(at_ + length, lines) : 0) {
    piece.text = rest.substr(0, past - at_);
    at_ = past;
    line_ += lines;
  } else {
    // Windows ends lines with CR LF, and a program that forgets so with CR CR LF.
    const std::string_view ending = rest.substr(length);
    length += ending.starts_with("\r\r\n") ? 3 : ending.starts_with("\r\n") ? 2 : 1;
    at_ += std::min(length, rest.size());
    ++line_;
  }
}

}  // namespace hanoi
