#include <array>
#include <charconv>
#include <ostream>

#include "cli/options.hpp"
#include "core/many_pegs/frame_stewart.hpp"
#include "core/text/text.hpp"

namespace hanoi::cli {
namespace {

// By hand and in batches, because ten million disks as JSON values would take 160 MB.
void print_disks(std::ostream& out, const std::vector<int>& disks, char separator) {
  constexpr int disk_room = 12;
  std::array<char, 1 << 14> batch{};
  char* at = batch.data();
  for (std::size_t i = 0; i < disks.size(); ++i) {
    if (i > 0) *at++ = separator;
    at = std::to_chars(at, at + disk_room - 1, disks[i]).ptr;
    if (i + 1 == disks.size() || at + disk_room > batch.data() + batch.size()) {
      out.write(batch.data(), at - batch.data());
      at = batch.data();
    }
  }
}

Result<Exit> print_position(const Arguments& arguments, const Streams& streams) {
  const auto puzzle = read_puzzle(arguments);
  if (!puzzle) return puzzle.refusal();
  const auto solution = make_solution(*puzzle);
  const auto number = read_move_argument(*arguments.text("move"), 0, solution->length());
  if (!number) return number.refusal();

  const auto stacks = stacks_of(solution->position_after(*number), puzzle->pegs);
  const bool json = arguments.has("json");
  for (int peg = 0; peg < puzzle->pegs; ++peg) {
    const std::vector<int>& disks = stacks[peg];
    streams.out << (!json      ? concat(peg_letter(peg), disks.empty() ? ":" : ": ")
                    : peg == 0 ? R"({"pegs":[[)"
                               : ",[");
    print_disks(streams.out, disks, json ? ',' : ' ');
    streams.out << (json ? ']' : '\n');
  }
  if (json) streams.out << "]}\n";
  return Exit::success;
}

}  // namespace

Command position_command() {
  return {"position", "Where every disk is after a move",
          with_puzzle_options(
              {{"move", "J", "The move's number, or @FILE; 0 is the start", true}, json_option()}),
          print_position};
}

}  // namespace hanoi::cli
