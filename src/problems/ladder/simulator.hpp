// Ladder, climbed second by second as the rules tell it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "whywrong/ladder.hpp"

namespace whywrong::ladder {

/// Where a stick lies, measured from the left wall. Both ends belong to it.
struct Span {
  std::int32_t left = 0;
  std::int32_t right = 0;

  friend bool operator==(Span, Span) = default;
};

/// The stick of `floor`, counted from 1, at `second`.
Span span_at(const Input& input, int floor, std::int64_t second);

/// A step up from `floor` to the next.
struct Climb {
  std::int64_t second = 0;
  int floor = 1;
  Span lower;
  Span upper;

  friend bool operator==(const Climb&, const Climb&) = default;
};

struct Run {
  std::vector<Climb> climbs;
  std::optional<std::int64_t>
      answer;  ///< Empty if the climber waits for ever, as a mistaken one may.
};

/// The questions that the climb asks, with the right answers. A mistake replaces one.
struct Rules {
  std::int64_t first_second = 0;
  std::function<int(int)> top_floor = [](int floors) { return floors; };
  std::function<bool(Span, Span)> can_climb = [](Span lower, Span upper) {
    return lower.left <= upper.right && upper.left <= lower.right;
  };
  bool climbs_on_at_once = true;
  std::function<std::int64_t(const Run&, std::int64_t)> answer =
      [](const Run&, std::int64_t second) { return second; };
};

Run simulate(const Input& input, const Rules& rules = {});

}  // namespace whywrong::ladder
