// Taxi (Baekjoon 19238): the fuel left after every ride. See docs/taxi.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string_view>
#include <vector>

#include "whywrong/common.hpp"

namespace whywrong::taxi {

enum class Ground : std::uint8_t { road = 0, wall = 1 };

struct Passenger {
  Cell start;
  Cell destination;

  friend bool operator==(const Passenger&, const Passenger&) = default;
};

struct Input {
  std::int32_t size = 2;              ///< N, from 2 to 2,000.
  std::int64_t fuel = 1;              ///< From 1 to 10^15.
  std::vector<Ground> ground;         ///< N * N cells, row by row.
  Cell taxi;                          ///< On a road.
  std::vector<Passenger> passengers;  ///< From 1 to 100,000, starting on distinct roads.

  /// The place of `cell` in `ground`.
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row - 1) * static_cast<std::size_t>(size) +
           static_cast<std::size_t>(cell.column - 1);
  }

  friend bool operator==(const Input&, const Input&) = default;
};

/// The answer when the fuel runs out, or someone cannot be reached or delivered.
inline constexpr std::int64_t failure = -1;

/// Reads one input, in any of the forms of docs/input.md. Throws InputError.
Input parse(std::string_view text);
Input parse(std::istream& stream);

/// The fuel left, or `failure`. Large boards use several threads.
/// Throws InputError if `input` breaks the limits above.
std::int64_t solve(const Input& input);

}  // namespace whywrong::taxi
