// The four programs that add up what each disk costs, along a diagonal of Pascal's triangle.
#include <algorithm>
#include <numeric>

#include "core/many_pegs/counting_programs.hpp"
#include "core/many_pegs/level.hpp"
#include "core/number/format.hpp"
#include "core/text/text.hpp"

namespace hanoi::counting {
namespace {

// Lists 2^i once for each place in level i, and adds an item for each disk. The list holds the
// exponents, so that an item's room does not grow with its value.
MoveCount add_listed_powers(int pegs, int disks, int levels) {
  std::vector<int> exponents;
  exponents.reserve(static_cast<std::size_t>(listed_items(pegs, levels).steps));
  std::int64_t size = 1;
  for (int level = 0; level < levels; size = next_level_size(pegs, ++level, size)) {
    exponents.insert(exponents.end(), static_cast<std::size_t>(size), level);
  }
  MoveCount count{.work = std::ssize(exponents)};
  BigInt power = 1;
  for (int disk = 0; disk < disks; ++disk) {
    if (disk > 0 && exponents[disk] != exponents[disk - 1]) power <<= 1;
    count.moves += power;
  }
  count.trace = {concat("list ", counted(count.work, "item"), ", up to ", power_text(levels - 1),
                        ", and add the first ", shortened(disks)),
                 concat(folded(disks, " + ", [&](int i) { return power_text(exponents[i]); }),
                        " = ", shortened(count.moves))};
  return count;
}

// Weights the entries by 1, 2, 4, ... and adds them.
MoveCount weigh(std::string_view name, const std::vector<std::int64_t>& entries) {
  MoveCount count{.work = std::ssize(entries)};
  for (std::size_t i = entries.size(); i-- > 0;) {
    count.moves <<= 1;
    count.moves += entries[i];
  }
  const auto terms = static_cast<int>(entries.size());
  const auto term = [&](int i) {
    return i == 0 ? concat(entries[i]) : concat(entries[i], "·", power_text(i));
  };
  count.trace = {concat(name, ": ", folded(terms, ", ", [&](int i) { return concat(entries[i]); })),
                 concat(folded(terms, " + ", term), " = ", shortened(count.moves))};
  return count;
}

std::int64_t excess_of(const std::vector<std::int64_t>& sizes, int disks) {
  return std::accumulate(sizes.begin(), sizes.end(), std::int64_t{-disks});
}

}  // namespace

MoveCount powers(int pegs, int disks) { return add_listed_powers(pegs, disks, disks); }

MoveCount short_powers(int pegs, int disks) {
  return add_listed_powers(pegs, disks, level_of(pegs, disks).index + 1);
}

MoveCount sum_less_excess(int pegs, int disks) {
  const auto sizes = diagonal(pegs, disks);
  const std::int64_t excess = excess_of(sizes, disks);
  const int last = static_cast<int>(sizes.size()) - 1;
  MoveCount count = weigh("diagonal", sizes);
  const std::string whole = shortened(count.moves);
  count.moves -= BigInt(excess) << last;
  ++count.work;
  count.trace.push_back(concat("less ", counted(excess, "disk"), " too many: ", whole, " - ",
                               excess, "·", power_text(last), " = ", shortened(count.moves)));
  return count;
}

MoveCount extended_diagonal(int pegs, int disks) {
  auto sizes = diagonal(pegs, disks);
  sizes.back() -= excess_of(sizes, disks);
  return weigh("disks in each level", sizes);
}

WorkEstimate listed_items(int pegs, int levels) {
  // C(pegs - 3 + levels, pegs - 2), whose partial products are lower bounds.
  const int factors = std::min(pegs - 2, levels - 1);
  const int used = std::min(factors, 64);
  const int base = pegs - 3 + levels - factors;
  BigInt items = 1;
  for (int i = 1; i <= used; ++i) items = items * (base + i) / i;
  return {items, used == factors};
}

std::vector<std::int64_t> diagonal(int pegs, int disks) {
  std::vector<std::int64_t> sizes{1};
  for (std::int64_t held = 1; held < disks; held += sizes.back()) {
    sizes.push_back(next_level_size(pegs, static_cast<int>(sizes.size()), sizes.back()));
  }
  return sizes;
}

}  // namespace hanoi::counting
