// Snake, played second by second as the rules tell it. Needs N*N memory, so small boards only.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "problems/grid.hpp"
#include "problems/snake/input.hpp"
#include "whywrong/snake.hpp"

namespace whywrong::snake {

constexpr Direction turned(Direction heading, Side side) {
  return side == Side::left ? turned_left(heading) : turned_right(heading);
}

constexpr Side opposite(Side side) {
  return side == Side::left ? Side::right : Side::left;
}

/// The state of play, for a rule to look at.
struct Game {
  Input input;
  Grid<bool> apples;
  Grid<int> segments;                    ///< How many parts of the snake lie on each cell.
  std::deque<Cell> body = {start_cell};  ///< The head first.
  Direction heading = Direction::right;
  std::int64_t second = 0;
  std::size_t turns_made = 0;
  bool just_ate = false;  ///< In the last move made.
};

/// What happened in one second.
struct Step {
  Cell head;  ///< Where the head went; in a fatal second, where it tried to go.
  bool ate = false;
  bool apple_gone = false;
  std::optional<Cell> freed;  ///< The cell that the tail left.
  std::optional<Side> turn;
  Direction heading = Direction::right;  ///< After the turn.

  friend bool operator==(const Step&, const Step&) = default;
};

enum class Ending { hit_wall, hit_body, hit_tail, called_off };

struct Run {
  std::vector<Step> steps;  ///< steps[t] is second t; steps[0] is the start.
  Ending ending = Ending::hit_wall;
  std::int64_t answer = 0;
};

/// The questions that the game asks, with the right answers. A mistake replaces one.
struct Rules {
  std::function<Input(Input)> understand = [](Input input) { return input; };
  std::function<bool(const Game&, Cell)> hits_body = [](const Game& game, Cell cell) {
    return game.segments[cell] > 0;  // The tail's cell included.
  };
  std::function<bool(const Step&)> apple_goes = [](const Step& step) { return step.ate; };
  std::function<bool(const Step&)> tail_leaves = [](const Step& step) { return !step.ate; };
  std::function<std::optional<Side>(const Game&, const Step&)> due_turn = turn_of_this_second;
  std::function<bool(const Game&)> goes_on = [](const Game&) { return true; };
  std::function<std::int64_t(const Game&)> answer = [](const Game& game) { return game.second; };

  static std::optional<Side> turn_of_this_second(const Game& game, const Step& step);
};

Run simulate(const Input& input, const Rules& rules = {});

}  // namespace whywrong::snake
