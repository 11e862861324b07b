// The inputs of the benchmarks, the same on every machine. Most are past the contest's limits.
#pragma once

#include "whywrong/ladder.hpp"
#include "whywrong/snake.hpp"
#include "whywrong/taxi.hpp"

namespace whywrong::bench {

// N = 10^9, with `count` apples and turns. The snake eats every apple and makes every turn.

/// Stretches of 4 * 10^8 cells, which no method can walk.
snake::Input long_straights(int count);
/// A turn every second, and the whole trail stays alive.
snake::Input staircase(int count);
snake::Input outward_spiral(int count);
/// Tight spirals, in and out again, each about as long as the snake: the head is in the midst
/// of its own body throughout.
snake::Input double_spirals(int count);
/// The same with a notch in every side, so that each lap heads every way on every side.
/// This is built against the solver's own method.
snake::Input notched_spirals(int count);

/// The contest's limits: 100 apples, 100 turns, a game of nearly 10,000 seconds.
snake::Input largest_contest_snake();

ladder::Input random_ladder(int floors, int width);

// Every passenger can be delivered, and the fuel is enough.

taxi::Input scattered_walls(int size, int passengers, int wall_percent);
/// Long winding corridors. With `loops_per_mille` at 0 there is one way between any two cells.
taxi::Input maze(int size, int passengers, int loops_per_mille);

}  // namespace whywrong::bench
