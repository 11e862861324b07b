// What stands on Taxi's stage.
#pragma once

#include "problems/replay.hpp"
#include "problems/taxi/roads.hpp"

namespace whywrong::taxi {

Piece wall_piece(const Input& input);

Piece passenger_piece(const Input& input, std::size_t passenger);

/// Labelled with the passenger's letter in capitals. T is the taxi and numbers have no capitals,
/// so those are written ">t" and ">27".
Piece destination_piece(const Input& input, std::size_t passenger);

/// The distance of each cell that `roads` reach in at most `farthest` moves.
Piece distance_piece(const Roads& roads, int farthest);

/// A shortest route, both ends included. Where mistaken rules gave the way another `length`,
/// no road stands for it, and it is a leap.
Piece way_piece(const Input& input, Cell from, Cell to, int length);

}  // namespace whywrong::taxi
