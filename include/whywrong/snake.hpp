// Snake (Baekjoon 3190): the second in which the game ends. See docs/snake.md.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string_view>
#include <vector>

#include "whywrong/common.hpp"

namespace whywrong::snake {

enum class Side : char { left = 'L', right = 'D' };

/// A quarter turn, made after the move of `second`.
struct Turn {
  std::int64_t second = 1;
  Side side = Side::right;

  friend bool operator==(const Turn&, const Turn&) = default;
};

struct Input {
  std::int32_t size = 2;     ///< N, from 2 to 10^9.
  std::vector<Cell> apples;  ///< At most 10^6, distinct, none on (1,1).
  std::vector<Turn> turns;   ///< At most 10^6, in strictly rising seconds up to 10^18.

  friend bool operator==(const Input&, const Input&) = default;
};

/// Reads one input, in any of the forms of docs/input.md. Throws InputError.
Input parse(std::string_view text);
Input parse(std::istream& stream);

/// The second in which the game ends. Throws InputError if `input` breaks the limits above.
std::int64_t solve(const Input& input);

}  // namespace whywrong::snake
