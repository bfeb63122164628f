#include "core/paths/coach.hpp"

#include <algorithm>

#include "core/many_pegs/frame_stewart.hpp"
#include "core/many_pegs/level.hpp"
#include "core/paths/list_solution.hpp"
#include "core/paths/three_peg_path.hpp"
#include "core/text/text.hpp"

namespace hanoi {
namespace {

// A tower's transfer above larger disks that stay where they are.
class TransferAbove final : public Solution {
 public:
  TransferAbove(const Puzzle& puzzle, Position whole)
      : transfer_(make_solution(puzzle)), whole_(std::move(whole)) {}

  const BigInt& length() const override { return transfer_->length(); }
  Move move(const BigInt& number) const override { return transfer_->move(number); }
  Position position_after(const BigInt& number) const override {
    Position position = transfer_->position_after(number);
    position.insert(position.end(), whole_.begin() + std::ssize(position), whole_.end());
    return position;
  }
  std::vector<int> largest_disks(const BigInt& first_bucket, int shift, int count) const override {
    return transfer_->largest_disks(first_bucket, shift, count);
  }

 private:
  std::shared_ptr<const Solution> transfer_;
  Position whole_;
};

}  // namespace

std::optional<Puzzle> transfer_between(const Position& start, const Position& goal, int pegs) {
  const int disks = largest_misplaced_disk(start, goal);
  const auto is_tower = [&](const Position& position) {
    return std::count(position.begin(), position.begin() + disks, position[0]) == disks;
  };
  if (disks == 0 || !is_tower(start) || !is_tower(goal)) return std::nullopt;
  return Puzzle{disks, pegs, start[0], goal[0]};
}

Coach::Coach(Position goal, int pegs, std::int64_t most_positions)
    : goal_(std::move(goal)), pegs_(pegs), most_positions_(most_positions) {}

bool Coach::can_search(int disks) const {
  std::int64_t positions = 1;
  for (; disks > 0 && positions <= most_positions_; --disks) positions *= pegs_;
  return positions <= most_positions_;
}

std::optional<Puzzle> Coach::tower_past_limit(const Position& position) const {
  if (can_search(largest_misplaced_disk(position, goal_))) return std::nullopt;
  return transfer_between(position, goal_, pegs_);
}

std::optional<Refusal> Coach::study(const Position& position) {
  if (pegs_ == 3 || tower_past_limit(position)) return std::nullopt;
  const int disks = largest_misplaced_disk(position, goal_);
  if (search_ && search_->disks() >= disks) return std::nullopt;
  if (disks == 0 || can_search(disks)) {
    search_.emplace(goal_, pegs_, disks);
    return std::nullopt;
  }
  int most = 0;
  while (can_search(most + 1)) ++most;
  return Refusal{concat("The shortest way from this position is not known. On ", pegs_,
                        " pegs it takes a search, which can cover ", counted(most, "disk"), " (",
                        counted(most_positions_, "position"), " at most), and here ",
                        counted(disks, "disk"), " are involved.")};
}

bool Coach::advance(std::int64_t budget) { return !search_ || search_->advance(budget); }

double Coach::progress() const { return search_ ? search_->progress() : 1; }

bool Coach::knows(const Position& position) const {
  return pegs_ == 3 || tower_past_limit(position) ||
         (search_ && search_->distance_mod_3(position) >= 0);
}

Route Coach::route(const Position& position) const {
  if (pegs_ == 3) {
    auto path = std::make_shared<ThreePegPath>(position, goal_);
    return {path, true, path->largest_moves_twice()};
  }
  if (const auto puzzle = tower_past_limit(position)) {
    return {std::make_shared<TransferAbove>(*puzzle, goal_), count_is_proven(pegs_), false, puzzle};
  }
  std::vector<Move> moves = search_->path_from(position);
  const bool twice =
      std::ranges::count(moves, largest_misplaced_disk(position, goal_), &Move::disk) > 1;
  return {std::make_shared<ListSolution>(position, std::move(moves)), true, twice};
}

std::vector<std::int8_t> Coach::waste(Position start, std::span<const Move> moves) const {
  if (pegs_ == 3) return three_peg_waste(std::move(start), goal_, moves);
  std::vector<std::int8_t> waste(moves.size(), unknown_waste);
  if (!search_) return waste;
  int before = search_->distance_mod_3(start);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    start[moves[i].disk - 1] = moves[i].to;
    // A large disk that is out of place stays so while the small ones move.
    if (before < 0 && moves[i].disk <= search_->disks() && search_->progress() == 1) continue;
    const int after = search_->distance_mod_3(start);
    if (before >= 0 && after >= 0) waste[i] = static_cast<std::int8_t>((after - before + 4) % 3);
    before = after;
  }
  return waste;
}

}  // namespace hanoi
