// Any text gives a refusal or a move number in range, which reads back from its own digits.
#include "core/number/format.hpp"
#include "core/number/read_number.hpp"
#include "support/fuzzing.hpp"

using namespace hanoi;
using test::expect;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  test::FuzzInput input(data, size);
  const BigInt last = power_of_two(input.choose(256)) - 1;
  const int first = input.choose(2);
  const auto number = read_move_number(input.text(), first, last);
  if (!number) {
    test::expect_showable(number.refusal().reason);
    return 0;
  }
  expect(*number >= first && *number <= last, "a number is in range");
  const auto again = read_move_number(group_digits(decimal(*number)), first, last);
  expect(again && *again == *number, "a number reads back");
  return 0;
}
