#include "core/number/format.hpp"

#include <algorithm>
#include <array>

#include "core/text/text.hpp"

namespace hanoi {
namespace {

struct Outline {
  std::string text;
  // 0 when the text holds every digit.
  int digits = 0;
};

// Neighbouring move numbers need the same power, and it costs more than the division by it.
const BigInt& power_of_ten(int exponent) {
  thread_local std::array<std::pair<int, BigInt>, 4> recent;
  thread_local std::size_t oldest = 0;
  for (const auto& [known, power] : recent) {
    if (known == exponent && power != 0) return power;
  }
  oldest = (oldest + 1) % recent.size();
  recent[oldest] = {exponent, pow(BigInt(10), static_cast<unsigned>(exponent))};
  return recent[oldest].second;
}

Outline outline(const BigInt& number, int most_digits) {
  const std::string sign = number < 0 ? "-" : "";
  const BigInt size = abs(number);
  // In steps of 32 digits, so that a power of ten serves many numbers.
  const int skipped =
      std::max(0, static_cast<int>(bit_length(size) * 0.30102) - most_digits - 2) / 32 * 32;
  const std::string head = decimal(skipped > 0 ? size / power_of_ten(skipped) : size);
  const int digits = static_cast<int>(head.size()) + skipped;
  if (digits <= most_digits) return {sign + group_digits(head)};

  const auto kept = static_cast<std::size_t>(std::clamp(most_digits / 3, 2, 6));
  const std::string tail = decimal(size % 1'000'000 + 1'000'000);
  return {concat(sign, head.substr(0, kept), "…", tail.substr(tail.size() - kept)), digits};
}

}  // namespace

std::string decimal(const BigInt& number) { return number.str(); }

std::string shortened(const BigInt& number, int most_digits) {
  return outline(number, most_digits).text;
}

std::string readable(const BigInt& number, int most_digits) {
  const auto [text, digits] = outline(number, most_digits);
  return digits == 0 ? text : concat(text, " (", counted(digits, "digit"), ')');
}

int count_digits(const BigInt& number) { return outline(number, 0).digits; }

}  // namespace hanoi
