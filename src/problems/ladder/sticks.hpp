// What making, changing and shrinking Ladder inputs have in common.
#pragma once

#include <algorithm>

#include "problems/random.hpp"
#include "whywrong/ladder.hpp"

namespace whywrong::ladder {

/// The contest's widths and lengths are multiples of this.
inline constexpr int unit = 2;

constexpr Wall opposite(Wall wall) {
  return wall == Wall::left ? Wall::right : Wall::left;
}

/// An even length from `least` to `most`, as far as those allow one.
inline int even_length(Random& random, int least, int most) {
  const int most_units = std::max(1, most / unit);
  return unit * random.between(std::clamp((least + 1) / unit, 1, most_units), most_units);
}

inline Wall any_wall(Random& random) {
  return random.percent(50) ? Wall::left : Wall::right;
}

/// Sets the width, cutting the sticks that no longer fit.
inline void set_width(Input& input, int width) {
  input.width = width;
  for (Stick& stick : input.sticks) stick.length = std::min(stick.length, width);
}

}  // namespace whywrong::ladder
