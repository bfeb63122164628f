#include "core/many_pegs/triangle.hpp"

#include "core/many_pegs/level.hpp"
#include "support/catch.hpp"

using namespace hanoi;

namespace {

using Row = std::vector<BigInt>;

std::vector<Row> rows_of(const TriangleRule& rule, std::size_t count) {
  std::vector<Row> rows;
  for (TriangleRows triangle(rule); rows.size() < count; triangle.advance()) {
    rows.push_back(triangle.row());
  }
  return rows;
}

}  // namespace

TEST_CASE("The triangles have the rows that Peelle printed") {
  CHECK(rows_of(hanoi_triangle, 10)[9] == Row{1023, 4097, 7423, 7937, 5503, 2561, 799, 161, 19, 1});
  CHECK(rows_of(pascal_triangle, 10)[9] == Row{1, 9, 36, 84, 126, 126, 84, 36, 9, 1});
  CHECK(rows_of(peelle_triangle, 4)[3] == Row{8, 12, 6, 1});
}

TEST_CASE("Row sums are powers of two and three, past a machine word") {
  TriangleRows hanoi(hanoi_triangle);
  TriangleRows pascal(pascal_triangle);
  TriangleRows peelle(peelle_triangle);
  for (unsigned row = 0; row < 70; ++row, hanoi.advance(), pascal.advance(), peelle.advance()) {
    REQUIRE(hanoi.sum() == (pow(BigInt(3), row + 1) - 1) / 2);
    REQUIRE(pascal.sum() == pow(BigInt(2), row));
    REQUIRE(peelle.sum() == pow(BigInt(3), row));
  }
}

TEST_CASE("All four parameters act, with either sign") {
  CHECK(rows_of({2, -3, 5, -7}, 3) == std::vector<Row>{{1}, {23, 7}, {67, -55, -11}});
}

TEST_CASE("Only a full tower is in Pascal's triangle, below and right of its count") {
  const auto pascal = rows_of(pascal_triangle, 42);
  const auto hanoi = rows_of(hanoi_triangle, 42);
  for (int pegs = 3; pegs <= 8; ++pegs) {
    for (int disks = 0; disks <= 40; ++disks) {
      const bool listed =
          disks > 0 && std::any_of(pascal.begin() + pegs - 2, pascal.end(),
                                   [&](const Row& row) { return row[pegs - 2] == disks; });
      const auto cell = pascal_cell(pegs, disks);
      REQUIRE(cell.has_value() == listed);
      if (!cell) continue;
      REQUIRE(pascal[cell->row][cell->column] == disks);
      REQUIRE(hanoi[cell->row - 1][cell->column - 1] == frame_stewart_moves(pegs, disks));
    }
  }
}

TEST_CASE("A triangle is read by name or by four bounded parameters") {
  CHECK(*read_triangle_rule(" Hanoi") == hanoi_triangle);
  CHECK(*read_triangle_rule("-2, 1,0,\u22121000") == TriangleRule{-2, 1, 0, -1000});
  CHECK_THAT(read_triangle_rule("1,2,3").refusal().reason, ContainsSubstring("four numbers"));
  for (const char* bad : {"1,1001,0,0", "1,x,0,0", "1,,0,0", "1,--1,0,0", "1,-1+2,0,0"}) {
    CHECK_THAT(read_triangle_rule(bad).refusal().reason, ContainsSubstring("parameter m"));
  }
}
