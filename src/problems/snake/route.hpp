// A Snake input seen as the moves of its right game. Changing a move keeps the later apples on
// the snake's path and the later turns in step, which changing a number of the input does not.
#pragma once

#include <optional>
#include <vector>

#include "problems/grid.hpp"
#include "whywrong/snake.hpp"

namespace whywrong::snake {

struct Move {
  Cell from;  ///< In the game that the route was taken from; to_input ignores it.
  Direction direction = Direction::right;
  bool eats = false;
};

struct Route {
  int size = 2;
  std::vector<Move> moves;  ///< The fatal one included.
  std::vector<Cell> spare_apples;
  std::vector<Turn> late_turns;  ///< Never made; their seconds count from the fatal one.
};

Route route_of(const Input& input);

/// The input that plays `route` for as long as the snake lives, which may break the contest's
/// limits. None if the route starts any way but right, or doubles back.
std::optional<Input> to_input(const Route& route);

}  // namespace whywrong::snake
