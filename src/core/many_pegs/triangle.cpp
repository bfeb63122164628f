#include "core/many_pegs/triangle.hpp"

#include <array>

#include "core/many_pegs/level.hpp"
#include "core/number/read_number.hpp"
#include "core/text/text.hpp"

namespace hanoi {

Result<int> read_triangle_parameter(std::string_view text, char name) {
  const std::string plain = replace_all(trim(text), "\u2212", "-");
  const bool negative = plain.starts_with('-');
  // A sum after the sign would be ambiguous, as in -1+2.
  if (!negative || plain.find_first_of("+-", 1) == std::string::npos) {
    const auto size = read_int(plain.substr(negative ? 1 : 0), "", 0, largest_triangle_parameter);
    if (size) return negative ? -*size : *size;
  }
  const std::string largest = group_digits(concat(largest_triangle_parameter));
  return Refusal{concat("Cannot use ", in_quotes(text), ": the parameter ", name,
                        " must be a whole number from -", largest, " to ", largest, '.')};
}

Result<TriangleRule> read_triangle_rule(std::string_view text) {
  const std::string name = ascii_lower(trim(text));
  if (name == "hanoi") return hanoi_triangle;
  if (name == "pascal") return pascal_triangle;
  if (name == "peelle") return peelle_triangle;
  const auto fields = split(name, ',');
  std::array<int, 4> values{};
  if (fields.size() != values.size()) {
    return Refusal{concat("There is no triangle ", in_quotes(text),
                          ". Use hanoi, pascal, peelle, or four numbers such as 2,1,0,1.")};
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto value = read_triangle_parameter(fields[i], "nmab"[i]);
    if (!value) return value.refusal();
    values[i] = *value;
  }
  return TriangleRule{values[0], values[1], values[2], values[3]};
}

BigInt TriangleRows::sum() const {
  BigInt sum;
  for (const BigInt& entry : row_) sum += entry;
  return sum;
}

void TriangleRows::advance() {
  row_.emplace_back(rule_.a);
  // From the right, so that each entry's left neighbour is still the old one.
  for (std::size_t i = row_.size(); i-- > 0;) {
    row_[i] *= rule_.n;
    row_[i] += i > 0 ? row_[i - 1] * rule_.m : BigInt(rule_.b * rule_.m);
  }
}

std::optional<TriangleCell> pascal_cell(int pegs, int disks) {
  const DiskLevel level = level_of(pegs, disks);
  if (!level.full()) return std::nullopt;
  return TriangleCell{pegs - 2 + level.index, pegs - 2};
}

}  // namespace hanoi
