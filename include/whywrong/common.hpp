// What snake.hpp, ladder.hpp and taxi.hpp share. Include one of those.
#pragma once

#include <compare>
#include <cstdint>
#include <stdexcept>

namespace whywrong {

/// A square of a board. Rows and columns count from 1, from the top left.
/// Cells are ordered by row, then by column.
struct Cell {
  std::int32_t row = 1;
  std::int32_t column = 1;

  friend constexpr std::strong_ordering operator<=>(Cell, Cell) = default;
};

/// Thrown by `parse` and `solve` for an input that is malformed, breaks a rule or is past the
/// wide limits. `what()` says where, what was expected and what was found.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace whywrong
