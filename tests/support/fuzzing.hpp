// What the fuzzers share. Their input is a few bytes of settings and then the text to be read.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "core/text/text.hpp"

namespace hanoi::test {

class FuzzInput {
 public:
  FuzzInput(const std::uint8_t* data, std::size_t size)
      : rest_(reinterpret_cast<const char*>(data), size) {}

  // From 0 to count - 1. The digit '0' gives 0, so that a seed can be plain text.
  int choose(int count) {
    if (rest_.empty()) return 0;
    const int byte = static_cast<std::uint8_t>(rest_.front() - '0');
    rest_.remove_prefix(1);
    return byte % count;
  }
  std::string_view text() const { return rest_; }

 private:
  std::string_view rest_;
};

inline void expect(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "Broken claim: %s\n", claim);
  std::abort();
}

inline void expect_showable(const std::string& message) {
  expect(!message.empty() && message.size() < 2000, "a message is of a readable length");
  expect(to_utf8(to_letters(message)) == message, "a message is valid UTF-8");
}

}  // namespace hanoi::test
