#include "core/checking/checker.hpp"

#include <algorithm>

#include "core/text/text.hpp"

namespace hanoi {

Checker::Checker(const CheckOptions& options)
    : most_bytes_(options.most_bytes), reader_(options.puzzle), finder_(options) {}

bool Checker::feed(std::string_view chunk) {
  if (refusal_) return false;
  const auto room = static_cast<std::size_t>(most_bytes_ - bytes_);
  bytes_ += std::ssize(chunk);
  if (chunk.substr(0, room).find('\0') != chunk.npos) {
    refusal_ = Refusal{
        "This is not UTF-8 text: it holds zero bytes. If it is a workbook or UTF-16 text, save it "
        "as plain text or CSV in UTF-8."};
  } else {
    refusal_ = refuse_oversized(bytes_, most_bytes_);
  }
  if (refusal_) return false;
  splitter_.push(chunk);
  read_pieces();
  return true;
}

void Checker::read_pieces() {
  for (Piece piece; splitter_.next(piece);) {
    const Line& line = reader_.read(piece);
    finder_.add(line, piece);
    splitter_.unread(line.unread);
  }
}

Result<CheckReport> Checker::finish() {
  if (refusal_) return *refusal_;
  splitter_.end_input();
  read_pieces();
  return finder_.finish();
}

std::optional<Refusal> refuse_oversized(std::int64_t bytes, std::int64_t most_bytes) {
  if (bytes <= most_bytes) return std::nullopt;
  const std::int64_t megabytes = most_bytes >> 20;
  return Refusal{concat("A move list may be at most ",
                        megabytes == 1024 ? "1 GB" : concat(megabytes, " MB"),
                        ", and this one is longer.")};
}

Result<CheckReport> check_text(std::string_view text, const CheckOptions& options) {
  Checker checker(options);
  checker.feed(text);
  return checker.finish();
}

}  // namespace hanoi
