// Eight bytes at any address as one number, the first byte lowest, for loops that take a word at a
// time.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace hanoi {

static_assert(std::endian::native == std::endian::little);

inline std::uint64_t word_at(const void* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

}  // namespace hanoi
