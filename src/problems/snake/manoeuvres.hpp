// Stretches of play from which Snake's shapes are put together.
#pragma once

#include "problems/random.hpp"
#include "problems/snake/pilot.hpp"

namespace whywrong::snake {

struct Wandering {
  int legs = 0;  ///< Straight stretches, with a turn between each two.
  int longest_leg = 1;
  int feed_percent = 0;  ///< The chance of an apple on each new cell.
  int left_percent = 50;
};

/// Keeps clear of walls and body, and stops early if there is no way on.
void wander(Pilot& pilot, Random& random, const Wandering& style);

struct Circuit {
  Side side = Side::right;
  int longest_leg = 1;
  int legs = 4;  ///< Four make a lap.
  /// The snake is fed until it is this much shorter than a lap. At 0 the head meets the tail,
  /// at 1 it just misses it, and below 0 it meets the body.
  int slack = 0;
  bool full_size = false;  ///< Each leg is as long as allowed, not of a random length.
};

/// Drives round a rectangle that has the head on a corner. Does nothing if none fits.
void circle(Pilot& pilot, Random& random, const Circuit& circuit);

/// Goes straight on to the end of the game.
void coast(Pilot& pilot, Random& random, int feed_percent);

/// Adds up to `count` apples on cells that the pilot has not visited.
void scatter_apples(Input& input, const Pilot& pilot, Random& random, int count);

/// Adds up to `count` turns that the right game does not live to make. A mistaken one may.
void add_late_turns(Input& input, Random& random, int count);

inline Side any_side(Random& random) {
  return random.percent(50) ? Side::left : Side::right;
}

}  // namespace whywrong::snake
