// Breadth-first search with a queue and whole positions: the oracle for every shortest path.
#pragma once

#include <map>
#include <queue>

#include "support/oracles.hpp"

namespace hanoi::test {

inline std::vector<Move> legal_moves(const Position& position, int pegs) {
  std::vector<Move> moves;
  for (int disk = 1; disk <= std::ssize(position); ++disk) {
    for (int to = 0; to < pegs; ++to) {
      Position after = position;
      const Move move{disk, position[disk - 1], static_cast<Peg>(to)};
      if (play_if_legal(after, move)) moves.push_back(move);
    }
  }
  return moves;
}

inline std::map<Position, int> distances_from(const Position& origin, int pegs) {
  std::map<Position, int> distances{{origin, 0}};
  for (std::queue<Position> queue({origin}); !queue.empty(); queue.pop()) {
    const int next = distances[queue.front()] + 1;
    for (const Move& move : legal_moves(queue.front(), pegs)) {
      Position after = queue.front();
      after[move.disk - 1] = move.to;
      if (distances.emplace(after, next).second) queue.push(after);
    }
  }
  return distances;
}

inline Position random_position(std::mt19937& random, int disks, int pegs) {
  Position position(static_cast<std::size_t>(disks));
  for (Peg& peg : position) peg = static_cast<Peg>(random() % pegs);
  return position;
}

inline std::vector<Move> random_game(std::mt19937& random, Position position, int pegs, int count) {
  std::vector<Move> game;
  while (std::ssize(game) < count) {
    const auto from = static_cast<Peg>(random() % pegs);
    const Move move{top_disk(position, from), from, static_cast<Peg>(random() % pegs)};
    if (play_if_legal(position, move)) game.push_back(move);
  }
  return game;
}

inline std::vector<Move> all_moves(const Solution& solution) {
  std::vector<Move> moves;
  for (BigInt j = 1; j <= solution.length(); ++j) moves.push_back(solution.move(j));
  return moves;
}

inline bool leads_to(Position position, const std::vector<Move>& moves, const Position& goal) {
  for (const Move& move : moves) {
    if (!play_if_legal(position, move)) return false;
  }
  return position == goal;
}

}  // namespace hanoi::test
