#include "problems/taxi/roads.hpp"

namespace whywrong::taxi {

bool is_road(const Input& input, Cell cell) {
  return on_board(cell, input.size) && input.ground[input.index(cell)] == Ground::road;
}

Roads::Roads(const Input& input, Cell origin, const std::array<Direction, 4>& order)
    : distance_(input.size, unseen) {
  reached_.reserve(input.ground.size());
  reached_.push_back(origin);
  distance_[origin] = 0;
  for (std::size_t done = 0; done < reached_.size(); ++done) {
    const Cell cell = reached_[done];
    for (const Direction direction : order) {
      const Cell next = neighbour(cell, direction);
      if (!is_road(input, next) || distance_[next] != unseen) continue;
      distance_[next] = distance_[cell] + 1;
      reached_.push_back(next);
    }
  }
}

std::optional<int> Roads::distance_to(Cell cell) const {
  if (distance_[cell] == unseen) return std::nullopt;
  return distance_[cell];
}

}  // namespace whywrong::taxi
