// Writes a Snake input by playing it: steer the snake, and the turns and apples follow.
// Random turns and apples nearly always end on a wall within a few seconds.
#pragma once

#include <cstdint>
#include <vector>

#include "problems/grid.hpp"
#include "whywrong/snake.hpp"

namespace whywrong::snake {

class Pilot {
 public:
  explicit Pilot(int size);

  /// The game so far. It may have no turn yet, which the contest does not allow.
  [[nodiscard]] const Input& input() const { return input_; }
  [[nodiscard]] bool alive() const { return alive_; }
  [[nodiscard]] Cell head() const { return head_; }
  [[nodiscard]] Direction heading() const { return heading_; }
  [[nodiscard]] int length() const { return static_cast<int>(input_.apples.size()) + 1; }

  /// Whether the snake lives, and one turn or none, within the contest's limits, heads it there.
  [[nodiscard]] bool can_head(Direction direction) const;
  /// The cells between the head and the wall.
  [[nodiscard]] int room(Direction direction) const;
  [[nodiscard]] bool is_safe(Direction direction) const;
  [[nodiscard]] bool has_visited(Cell cell) const { return entered_[cell] != never; }

  /// Plays one second; false, changing nothing, unless can_head. With `feed` the snake finds an
  /// apple, unless it has been on that cell before, and so would have eaten it then.
  bool move(Direction direction, bool feed);

 private:
  static constexpr std::int16_t never = -1;

  Input input_;
  Grid<std::int16_t> entered_;  ///< The last second in which the head entered each cell.
  Cell head_;
  Direction heading_ = Direction::right;
  std::int16_t second_ = 0;
  bool alive_ = true;
};

}  // namespace whywrong::snake
