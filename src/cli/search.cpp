#include "cli/search.hpp"

#include "cli/progress.hpp"

namespace hanoi::cli {

std::optional<Refusal> search_until_known(Coach& coach, const Position& position,
                                          const Streams& streams) {
  if (auto refusal = coach.study(position)) return refusal;
  constexpr std::int64_t slice = 1'000'000;
  Progress progress(streams, coach.positions(), "positions");
  while (!coach.knows(position)) {
    coach.advance(slice);
    progress.show(static_cast<std::uint64_t>(coach.progress() * coach.positions()));
  }
  return std::nullopt;
}

}  // namespace hanoi::cli
