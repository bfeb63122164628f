// Ready-made links for the menu, and rules for the Rules page.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace hanoi::app {

struct Example {
  std::string_view name;
  std::string_view link;
};

inline constexpr Example order_matters{"Order changes the word", "#disks=6&move=11&page=orders"};

inline constexpr std::array<Example, 6> examples{{
    {"The opening example", "#disks=9&move=44"},
    order_matters,
    {"The legend's 64 disks", "#disks=64&move=0"},
    {"Four pegs", "#disks=11&move=33&pegs=4&view=pegs"},
    {"The largest disk moves twice", "#disks=3&move=0&view=play&start=ABB&goal=BAA"},
    {"10,000 disks", "#disks=10000&move=3^6309"},
}};

struct Preset {
  std::string_view name;
  std::string_view rules;
  std::string_view word;
};

inline constexpr Preset presets[] = {
    {"Hanoi", "00 -> ε\n11 -> ε\n1010 -> 01\n0101 -> 10", "01101000"},
    {"Letters", "ACB -> AB\nAB -> ε", "ABAABCBA"},
    {"Order matters", "001 -> 0\n00 -> ε", "001"}};

constexpr bool is_preset(std::string_view rules, std::string_view word) {
  return std::ranges::any_of(
      presets, [&](const Preset& one) { return one.rules == rules && one.word == word; });
}

}  // namespace hanoi::app
