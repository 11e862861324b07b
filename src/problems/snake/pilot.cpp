#include "problems/snake/pilot.hpp"

#include "problems/snake/input.hpp"

namespace whywrong::snake {

Pilot::Pilot(int size) : input_{.size = size}, entered_(size, never), head_(start_cell) {
  entered_[head_] = 0;
}

bool Pilot::can_head(Direction direction) const {
  if (!alive_) return false;
  if (direction == heading_) return true;
  const bool quarter = direction == turned_left(heading_) || direction == turned_right(heading_);
  return quarter && second_ > 0 && std::ssize(input_.turns) < contest_limits.turns;
}

int Pilot::room(Direction direction) const {
  switch (direction) {
    case Direction::up:
      return head_.row - 1;
    case Direction::right:
      return input_.size - head_.column;
    case Direction::down:
      return input_.size - head_.row;
    case Direction::left:
      return head_.column - 1;
  }
  return 0;
}

bool Pilot::is_safe(Direction direction) const {
  if (room(direction) == 0) return false;
  const Cell cell = neighbour(head_, direction);
  return !has_visited(cell) || entered_[cell] <= second_ - length();
}

bool Pilot::move(Direction direction, bool feed) {
  if (!can_head(direction)) return false;
  if (direction != heading_) {
    input_.turns.push_back(
        {second_, direction == turned_left(heading_) ? Side::left : Side::right});
  }
  alive_ = is_safe(direction);
  heading_ = direction;
  if (!alive_) return true;

  head_ = neighbour(head_, direction);
  if (feed && !has_visited(head_) && length() <= contest_limits.apples) {
    input_.apples.push_back(head_);
  }
  entered_[head_] = ++second_;
  return true;
}

}  // namespace whywrong::snake
