// The tabs. A view has one or more pages, and runs the cursor over one track of moves.
#pragma once

#include <array>
#include <string_view>

namespace hanoi::app {

enum class View { rewrite, recursion, iteration, pegs, play, check };

enum class Page {
  steps,
  orders,
  table,
  why,
  rules,
  code,
  tree,
  proof,
  programs,
  strategy,
  plots,
  formula,
  counts,
  triangles,
  game,
  map,
  check,
};

// Each track keeps its own place, so that looking at one does not lose the place in another.
enum class Track { solution, game, list };

struct ViewInfo {
  std::string_view key;
  std::string_view tab;
  Page first_page;
};

struct PageInfo {
  View view;
  std::string_view key;
  std::string_view tab;
  std::string_view title;
  bool needs_three_pegs = false;
};

inline constexpr std::array<ViewInfo, 6> views{{
    {"rewrite", "Rewrite", Page::steps},
    {"recursion", "Recursion", Page::code},
    {"iteration", "Iteration", Page::programs},
    {"pegs", "Many pegs", Page::strategy},
    {"play", "Play", Page::game},
    {"check", "Check", Page::check},
}};

inline constexpr std::array<PageInfo, 17> pages{{
    {View::rewrite, "steps", "Steps", "From a number to a move", true},
    {View::rewrite, "orders", "Orders", "Every order of rewriting", true},
    {View::rewrite, "table", "Table", "Every stage of every move", true},
    {View::rewrite, "why", "Why", "Why the recipe works", true},
    {View::rewrite, "rules", "Rules", "Your own rules"},
    {View::recursion, "code", "Code", "The recursive solver"},
    {View::recursion, "tree", "Tree", "The tree of calls"},
    {View::recursion, "proof", "Proof", "Why it is the shortest", true},
    {View::iteration, "programs", "Programs", "From recursion to a counter", true},
    {View::pegs, "strategy", "Strategy", "Park, move, return"},
    {View::pegs, "plots", "Plots", "How many to park"},
    {View::pegs, "formula", "Formula", "Counting the moves"},
    {View::pegs, "counts", "Table", "Pegs by disks"},
    {View::pegs, "triangles", "Triangles", "Peelle's triangles"},
    {View::play, "game", "Game", "Your turn"},
    {View::play, "map", "Map", "Every position", true},
    {View::check, "check", "Check", "Check a move list"},
}};

constexpr const PageInfo& info(Page page) { return pages[static_cast<std::size_t>(page)]; }
constexpr const ViewInfo& info(View view) { return views[static_cast<std::size_t>(view)]; }

constexpr Track track_of(View view) {
  return view == View::play ? Track::game : view == View::check ? Track::list : Track::solution;
}

}  // namespace hanoi::app
