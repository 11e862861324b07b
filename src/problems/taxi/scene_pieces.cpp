#include "problems/taxi/scene_pieces.hpp"

#include <algorithm>
#include <cctype>

#include "problems/taxi/scene.hpp"

namespace whywrong::taxi {

Piece wall_piece(const Input& input) {
  Piece walls{Figure::block};
  for (int row = 1; row <= input.size; ++row) {
    for (int column = 1; column <= input.size; ++column) {
      if (!is_road(input, {row, column})) walls.cells.push_back({row, column});
    }
  }
  return walls;
}

Piece passenger_piece(const Input& input, std::size_t passenger) {
  return {.figure = Figure::token,
          .cells = {input.passengers[passenger].start},
          .label = passenger_name(passenger)};
}

Piece destination_piece(const Input& input, std::size_t passenger) {
  const std::string name = passenger_name(passenger);
  const bool has_capital = name.size() == 1 && name != "t";
  return {.figure = Figure::goal,
          .cells = {input.passengers[passenger].destination},
          .label = has_capital ? std::string(1, static_cast<char>(std::toupper(name.front())))
                               : ">" + name};
}

Piece distance_piece(const Roads& roads, int farthest) {
  Piece distances{Figure::measure};
  for (const Cell cell : roads.reached()) {
    const int distance = *roads.distance_to(cell);
    if (distance > farthest) break;
    distances.cells.push_back(cell);
    distances.numbers.push_back(distance);
  }
  return distances;
}

Piece way_piece(const Input& input, Cell from, Cell to, int length) {
  const Roads back(input, to);
  if (!is_road(input, to) || back.distance_to(from) != length) return {Figure::leap, {from, to}};

  Piece route{Figure::route, {from}};
  Direction heading = Direction::up;
  for (int left = length - 1; left >= 0; --left) {
    const auto leads_on = [&](Direction direction) {
      const Cell next = neighbour(route.cells.back(), direction);
      return is_road(input, next) && back.distance_to(next) == left;
    };
    // Keeping straight where it can makes the route easy to follow by eye.
    if (!leads_on(heading)) heading = *std::ranges::find_if(directions, leads_on);
    route.cells.push_back(neighbour(route.cells.back(), heading));
  }
  return route;
}

}  // namespace whywrong::taxi
