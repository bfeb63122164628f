#include "support/checking.hpp"
#include "support/oracles.hpp"

using namespace hanoi;
using test::assumed;
using test::outcome;

namespace {

// The solution for three disks, with each move written as the pattern says. @ is followed by a
// letter: s step, d disk, and for the pegs F and T letters, f and t numbers from 0, g and u
// numbers from 1, L and R places, S and D parts in the puzzle.
std::string written_as(std::string_view pattern) {
  constexpr std::array places{"left", "middle", "right"};
  constexpr std::array parts{"source", "auxiliary", "destination"};
  std::string text;
  int step = 0;
  for (const auto& [disk, from, to] : test::plain_recursion({3})) {
    std::string row(pattern);
    for (const auto& [key, value] :
         std::vector<std::pair<const char*, std::string>>{{"@s", concat(++step)},
                                                          {"@d", concat(disk)},
                                                          {"@F", concat(peg_letter(from))},
                                                          {"@T", concat(peg_letter(to))},
                                                          {"@f", concat(from)},
                                                          {"@t", concat(to)},
                                                          {"@g", concat(from + 1)},
                                                          {"@u", concat(to + 1)},
                                                          {"@L", places[from]},
                                                          {"@R", places[to]},
                                                          {"@S", parts[from]},
                                                          {"@D", parts[to]}}) {
      row = replace_all(row, key, value);
    }
    text += row;
  }
  return text;
}

void check_form(std::string_view opening, std::string_view pattern, std::string_view closing = "") {
  const std::string text = concat(opening, written_as(pattern), closing);
  CAPTURE(text);
  CHECK(outcome(text, {{3}}) == "optimal 7");
  // A reader that drops the disks would pass the list above, but not this one.
  if (pattern.find("@d") == pattern.npos) return;
  const std::string wrong = concat(opening, written_as(replace_all(pattern, "@d", "1")), closing);
  CHECK(outcome(wrong, {{3}}) == "illegal 7");
}

}  // namespace

TEST_CASE("Moves are read as sentences and arrows") {
  for (const char* pattern : {
           "Move disk @d from @F to @T\n",
           "move disc@d from Rod@g to Rod@u.\r\n",
           "Move ring #@d from tower @F to tower @T\r",
           "Step @s: Move disk @d from the @L peg to the @R peg.\n\n",
           "**Step @s:** Move **Disk @d** from **@F** to **@T**\n",
           "### Move @s: disk @d, @F → @T\n",
           "Move @s of 7: disk @d from @F to @T\n",
           "@s. Move disk @d to @T from @F\n",
           "@s) Take the top disk from peg @g and put it on peg @u\n",
           "(@s) @F => @T (disk @d)\n",
           "- Move disk @d (the top one) from peg @f (@L) to peg @t (@R)\n",
           "• Move 1 disk from @S to @D\n",
           "Move disk @d from @S peg @F to @D peg @T\n",
           "Move @d from @F to @T\n",
           "Move @s from @F to @T\n",
           "Move disk @d to @T\n",
           "Disk @d moved from @g to @u\n",
           "D@d: P@g->P@u\n",
           "@s: @g -> @u\n",
           "$@F \\rightarrow @T$\n",
           "\\item \\text{Move disk } @d \\text{ from } @F \\to @T \\\\\n",
           "<li>@F &rarr; @T</li>\n",
           "> @F\xC2\xA0->\xC2\xA0@T\n",
           "move(@d, @F, @T)\n",
           "\x1B[1;32m@F -> @T\x1B[0m\n",
           "@F-@T\n",
           "[@s] @F -> @T\n",
           "@s @F @T\n",
           "@s\t@d\t@g\t@u\n",
       }) {
    check_form("", pattern);
  }
  CHECK(outcome("Move it from the first peg to the third peg", {{1}}) == "optimal 1");
}

TEST_CASE("Many moves may share a line") {
  for (const char* pattern :
       {"@F@T ", "@d:@F@T ", "@F @T ", "@g @u, ", "@g,@u; ", "@f->@t ", "@s. @F→@T ", "(@F, @T) ",
        "Move disk @d from @F to @T. Then ", "Move disk @d from @F to @T\\n"}) {
    check_form("", pattern);
    check_form("The answer is: ", pattern);
    check_form("Gladly. ", pattern);
  }
}

TEST_CASE("Moves are read as Python, JSON and LaTeX write lists") {
  check_form("moves = [", "(@d, '@F', '@T'), ", "]");
  check_form("[", "('@S', '@D'),\n", "]");
  check_form("moves = [\n", "  [@d, @f, @t],  # disk @d from @f to @t\n", "]");
  check_form("[\n", "  [\n    @d,\n    @f,\n    @t\n  ],\n", "]");
  check_form("[\n", "  {\n    \"to\": \"@T\",\n    \"from\": \"@F\",\n    \"disk\": @d\n  },\n",
             "]");
  check_form("", "{\"step\":@s,\"diskId\":@d,\"from_peg\":@f,\"to_peg\":@t,\"ok\":true}\n");
  check_form("[", "{'n': 9, 'source': '@F', 'target': '@T', 'pegs': [[3], [], [2, 1]]},", "]");
  check_form(R"({"from":"A","to":"C","disks":3,"moves":[)", R"("@F->@T",)", R"(],"count":7})");
  check_form("\\boxed{", "@F \\to @T,\\; ", "}");
  check_form("\\begin{array}{l} ", "@F \\to @T \\\\ ", "\\end{array}");
  check_form("<answer>", "@F @T\n", "</answer>");
  check_form("Each move is (from, to, disk):\n", "(@g, @u, @d) ");
}

TEST_CASE("A header says which column is which") {
  check_form("\xEF\xBB\xBFMy list;;\r\nTo;From;Disk\r\n", "@T;@F;@d\r\n;;\r\n", "Total;7;\r\n");
  check_form(",Source,Destination,Disc,Note\n", "@s,\"@g\",\"@u\",@d.0,\"fine, 1 to 2\"\n");
  check_form("move,disk,from,to,note\n", "#REF!,@d,@F,@T,\n,,,,checked\n");
  check_form("Source,Destination\n", "@S,@D\n");
  check_form("To   From   Disk\n", "@u    @g      @d\n");
  check_form("| # | Disk | From | To | Pegs |\n|---|---|---|---|---|\n| 0 | - | - | - | start |\n",
             "| @s | **@d** | Peg @F | Peg @T | [3, 2], [], [1] |\n");
  check_form("| Step | Disk | Move | A | B | C |\n|:-:|:-:|:-:|:-:|:-:|:-:|\n",
             "| @s | @d | @F → @T | 3, 2 | | 1 |\n");
}

TEST_CASE("Remarks and positions among the moves are passed over, and that is said") {
  for (const char* pattern : {
           "Move disk @d from @F to @T: `[@d, @f, @t]`\n",
           "Move disk @d from @F to @T (@F→@T)\n",
           "@F -> @T   A: [3, 2]  B: []  C: [1]\n",
           "[@d, @f, @t] -> [[3, 2, 1], [], []]\n",
           "@F to @T - this frees a disk ✓\n",
           "@F @T // fine\n",
           "@s. @F -> @T\n   State: [[3, 2], [], [1]]\n",
           "Move disk @d from @F to @T\nPeg 0: [3, 2, 1]\nPeg 1: []\nPeg 2: []\n\n",
           "[@d, @f, @t]\n[[3, 2], [], [1]]\n",
           "**Step @s: Move disk @d from @F to @T**\n- Move disk @d from @F to @T\n",
       }) {
    check_form("", pattern);
    CHECK_THAT(assumed(written_as(pattern), {{3}}),
               ContainsSubstring("passed over") || ContainsSubstring("no move was taken"));
  }
}

TEST_CASE("Headings and commentary do not cut a list in two") {
  const char* const text =
      "**Phase 1: clear the way**\n1. A -> C\n2. A -> B\n3. C -> B\n\n"
      "**Phase 2: the largest disk**\n1. A -> C\n\nIt will not move.\n\n"
      "**Phase 3**\n1. B -> A\n2. B -> C\n3. A -> C\n";
  CHECK(outcome(text, {{3}}) == "optimal 7");
  CHECK_THAT(assumed(text, {{3}}), ContainsSubstring("3 lines, starting with line 6"));
}

TEST_CASE("The final answer is taken from among several lists") {
  CHECK_THAT(assumed("A C\nA B\nThat was wrong. Again:\nA B\nA C\nB C\n"),
             ContainsSubstring("lines 4 to 6") && ContainsSubstring("2 moves before it"));
  CHECK(outcome("<think>\nA C\n</think>\nA B\nA C\nB C") == "optimal 3");
  CHECK(outcome("A B\nA C\nB C\n\nIn code:\n```\n[[1,0,1],[2,0,2],[1,1,2]]\n```") == "optimal 3");
  CHECK(outcome("3\n1 2\n1 3\n2 3") == "optimal 3");
  CHECK(outcome("Start: A, Goal: C\nA B\nA C\nB C") == "optimal 3");
  CHECK(outcome("A B\nA C\nB C\nC: 2 1\nC A") == "unfinished 4");
  // A right draft does not save a wrong answer, and a quoted move is not an answer.
  CHECK(outcome("A B\nA C\nB C\n\nFinal answer:\nA B\nA B") == "illegal 2");
  CHECK(outcome("A B\nA C\nB C\n\nThe key move:\n- A C\n") == "optimal 3");
}

TEST_CASE("A line in the list that cannot be read is refused, with its number") {
  for (const char* line :
       {"... and so on", "…", "# etc.", "(repeat for the rest)", "banana", "A", "A to",
        "A -> C -> B", "Move disk two from A to C", "Move 2 disks from A to C", "A C twice",
        "C <- A", "AC A? BC", "A C, ...", "[2, 0, 2]", "Move disk 2 from A to C or B"}) {
    CAPTURE(line);
    CHECK_THAT(outcome(concat("A B\n", line, "\nA C\nB C\n")), ContainsSubstring("Line 2 cannot"));
  }
  CHECK_THAT(outcome("A B\n\n... and so on"), ContainsSubstring("Line 3 cannot"));
  CHECK_THAT(outcome("Mvoe disk 1 from A to B\nA C\nB C"), ContainsSubstring("Line 1 cannot"));
  CHECK_THAT(outcome("A B\nA C\nB C\nC to"), ContainsSubstring("Line 4 cannot"));
  CHECK_THAT(outcome("from,to\nA,B\nA,\nB,C"), ContainsSubstring("Line 3 cannot"));
  CHECK_THAT(outcome("to,from,disk\nB,A,NaN\nC,A,2"), ContainsSubstring("Line 2 cannot"));
  CHECK_THAT(outcome("[null,0,1],\n[2,0,2]"), ContainsSubstring("Line 1 cannot"));
  CHECK_THAT(outcome("1,0,1\n2,0\n1,1,2"), ContainsSubstring("Line 2 cannot"));
  CHECK_THAT(outcome("[[1,0,1],[2,0],[1,1,2]]"), ContainsSubstring("Line 1 cannot"));
  CHECK_THAT(outcome("[[1,0,1],[2,0,2],[1,1"), ContainsSubstring("Line 1 cannot"));
  CHECK_THAT(outcome("[[1,0,1],[2,-1,2],[1,1,2]]"), ContainsSubstring("Line 1 cannot"));
  CHECK_THAT(assumed("A B\nand that is all"), ContainsSubstring("Line 2 is not a move"));
}
