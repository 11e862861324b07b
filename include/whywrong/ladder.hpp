// Ladder (Baekjoon 2528): the earliest second on the top floor. See docs/ladder.md.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string_view>
#include <vector>

#include "whywrong/common.hpp"

namespace whywrong::ladder {

enum class Wall : std::uint8_t { left = 0, right = 1 };

struct Stick {
  std::int32_t length = 2;  ///< From 1 to the shaft's width.
  Wall start = Wall::left;  ///< The wall that it touches at second 0 and moves away from.

  friend bool operator==(const Stick&, const Stick&) = default;
};

struct Input {
  std::int32_t width = 2;     ///< L, from 1 to 10^9.
  std::vector<Stick> sticks;  ///< One a floor, the lowest first; from 1 to 10^7.

  friend bool operator==(const Input&, const Input&) = default;
};

/// Reads one input, in any of the forms of docs/input.md. Throws InputError.
Input parse(std::string_view text);
Input parse(std::istream& stream);

/// The earliest second on the top floor. Throws InputError if `input` breaks the limits above.
std::int64_t solve(const Input& input);

}  // namespace whywrong::ladder
