// What a built-in problem's generator and situations look like to the code that they share.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "problems/problem.hpp"
#include "problems/random.hpp"
#include "problems/rulebook.hpp"

namespace whywrong {

/// How large an input should be. `largest` puts N at the contest's limit, but need not be slow.
enum class Scale : std::uint8_t { tiny, small, medium, largest };

/// The least and the most of a number at each Scale, in that order.
using ScaleRanges = std::array<std::pair<int, int>, 4>;

inline int at_scale(Random& random, Scale scale, const ScaleRanges& ranges) {
  const auto [least, most] = ranges[static_cast<std::size_t>(scale)];
  return random.between(least, most);
}

/// A shape with the way to build it.
template <class Input>
struct Recipe {
  Shape shape;
  /// Always within the contest's limits.
  Input (*make)(Random& random, Scale scale);
  /// Its part of a plan against the other recipes'. 0 marks a worst case for speed, of which a
  /// plan holds only a few.
  int share = 0;
  /// The situations that it is built to reach, each on a fair part of its inputs.
  std::vector<std::string> aims;

  [[nodiscard]] bool heavy() const { return share == 0; }
};

/// A situation with the way to tell it from an input and its right run.
template <class Input, class Run>
struct Detector {
  Situation situation;
  bool (*holds)(const Input& input, const Run& run);
};

/// `input` with its answer, by the `write` and `solve` of its problem's namespace.
template <class Input>
Case case_of(const Input& input, bool heavy = false) {
  return {write(input), std::to_string(solve(input)), heavy};
}

}  // namespace whywrong
