// What the page and the window take on. The command line has larger limits of its own.
#pragma once

#include <cstddef>

#include "core/checking/check_report.hpp"

namespace hanoi::app {

constexpr int most_disks = 10'000;
constexpr int most_game_moves = 100'000;
constexpr int most_graph_words = 20'000;
constexpr int most_triangle_rows = 200;
constexpr std::size_t most_link_bytes = 16 * 1024;
constexpr std::size_t most_list_bytes = page_list_limit;
// A saved link may spell each byte of a list in three.
constexpr std::size_t most_file_bytes = 4 * most_list_bytes;
// A longer list would make the browser slow to lay out its field, so it is not shown there.
constexpr std::size_t most_editable_list_bytes = 200'000;
// For the user's rules, and for their word.
constexpr std::size_t most_field_bytes = 400'000;

}  // namespace hanoi::app
