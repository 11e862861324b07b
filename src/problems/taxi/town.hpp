// Maps for Taxi inputs, and changes to a whole map.
#pragma once

#include <cstdint>

#include "problems/grid.hpp"
#include "whywrong/taxi.hpp"

namespace whywrong::taxi {

// Each map comes with the taxi on it, at least one other cell in its reach, and no passengers.

Input scattered_walls(Random& random, int size, int wall_percent);
/// Corridors one cell wide, with a single way between any two cells.
Input maze(Random& random, int size);
/// One road that winds to and fro over the whole map.
Input winding_road(Random& random, int size);

/// Calls `visit` with the taxi's cell and each start and destination.
template <class Visit>
void for_each_place(Input& input, Visit visit) {
  visit(input.taxi);
  for (Passenger& passenger : input.passengers) {
    visit(passenger.start);
    visit(passenger.destination);
  }
}

/// Removes any wall from under those places.
void clear_places(Input& input);

void transpose(Input& input);
/// Mirrors the rows or the columns.
void flip(Input& input, std::int32_t Cell::*axis);

/// Takes out `count` rows from `first.row` on and as many columns from `first.column` on.
/// Whoever stood there moves to the next line, which may leave the input invalid.
void remove_lines(Input& input, Cell first, int count);
/// Puts a row and a column of `ground` before those of `place`, which may be one past the edge.
void insert_lines(Input& input, Cell place, Ground ground);

}  // namespace whywrong::taxi
