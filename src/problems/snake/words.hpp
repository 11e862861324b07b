// What directions and turns are called in sentences. Each Korean word ends in "쪽".
#pragma once

#include <array>

#include "problems/grid.hpp"
#include "text/text.hpp"
#include "whywrong/snake.hpp"

namespace whywrong::snake {

inline Text name_of(Direction direction) {
  const std::array<Text, 4> names = {
      {{"up", "위쪽"}, {"right", "오른쪽"}, {"down", "아래쪽"}, {"left", "왼쪽"}}};
  return names[static_cast<std::size_t>(direction)];
}

inline Text name_of(Side side) {
  return name_of(side == Side::left ? Direction::left : Direction::right);
}

}  // namespace whywrong::snake
