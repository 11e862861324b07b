// Moving about on a square board.
#pragma once

#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "problems/random.hpp"
#include "whywrong/common.hpp"

namespace whywrong {

/// In clockwise order.
enum class Direction : std::uint8_t { up, right, down, left };

inline constexpr std::array directions = {Direction::up, Direction::right, Direction::down,
                                          Direction::left};

constexpr Direction turned_right(Direction direction) {
  return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

constexpr Direction turned_left(Direction direction) {
  return static_cast<Direction>((static_cast<int>(direction) + 3) % 4);
}

constexpr Cell neighbour(Cell cell, Direction direction) {
  switch (direction) {
    case Direction::up:
      return {cell.row - 1, cell.column};
    case Direction::right:
      return {cell.row, cell.column + 1};
    case Direction::down:
      return {cell.row + 1, cell.column};
    case Direction::left:
      return {cell.row, cell.column - 1};
  }
  return cell;
}

constexpr bool on_board(Cell cell, int size) {
  return cell.row >= 1 && cell.row <= size && cell.column >= 1 && cell.column <= size;
}

inline Cell any_cell(Random& random, int size) {
  return {random.between(1, size), random.between(1, size)};
}

inline int manhattan(Cell from, Cell to) {
  return std::abs(from.row - to.row) + std::abs(from.column - to.column);
}

inline std::string to_string(Cell cell) {
  return fmt::format("({},{})", cell.row, cell.column);
}

/// A value for each cell of a board.
template <class T>
class Grid {
 public:
  explicit Grid(int size, T value = {})
      : size_(size), values_(static_cast<std::size_t>(size) * size, Slot{value}) {}

  T& operator[](Cell cell) { return values_[index(cell)].value; }
  const T& operator[](Cell cell) const { return values_[index(cell)].value; }

 private:
  struct Slot {  // Keeps Grid<bool> clear of std::vector<bool>.
    T value;
  };

  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row - 1) * size_ + (cell.column - 1);
  }

  int size_;
  std::vector<Slot> values_;
};

}  // namespace whywrong
