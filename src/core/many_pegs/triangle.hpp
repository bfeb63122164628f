// Pascal's triangle and Peelle's generalisation of it, a row at a time. Row 0 is a single 1.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/number/big_int.hpp"
#include "core/result.hpp"

namespace hanoi {

// The next row is n times this one with a appended, plus m times this one with b prepended.
struct TriangleRule {
  int n = 1;
  int m = 1;
  int a = 0;
  int b = 0;
  bool operator==(const TriangleRule&) const = default;
};

constexpr TriangleRule pascal_triangle{1, 1, 0, 0};
constexpr TriangleRule hanoi_triangle{2, 1, 0, 1};
constexpr TriangleRule peelle_triangle{2, 1, 0, 0};

// Of either sign. It keeps the entries of row r within about 11r bits.
constexpr int largest_triangle_parameter = 1000;

// `name` is the parameter's letter, for a refusal.
Result<int> read_triangle_parameter(std::string_view text, char name);
// "hanoi", "pascal", "peelle", or the four parameters: "2,1,0,-1".
Result<TriangleRule> read_triangle_rule(std::string_view text);

class TriangleRows {
 public:
  explicit TriangleRows(const TriangleRule& rule) : rule_(rule) {}

  const std::vector<BigInt>& row() const { return row_; }
  BigInt sum() const;
  void advance();

 private:
  TriangleRule rule_;
  std::vector<BigInt> row_{1};
};

struct TriangleCell {
  int row = 0;
  int column = 0;
  bool operator==(const TriangleCell&) const = default;
};

// Where the number of disks stands in Pascal's triangle; the count of moves is one up and one to
// the left in the Hanoi triangle. Nothing unless the tower's last level is full. pegs >= 3.
std::optional<TriangleCell> pascal_cell(int pegs, int disks);

}  // namespace hanoi
