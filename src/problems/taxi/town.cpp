#include "problems/taxi/town.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "problems/taxi/roads.hpp"

namespace whywrong::taxi {
namespace {

Input filled_map(int size, Ground ground) {
  return {.size = size, .ground = std::vector(static_cast<std::size_t>(size) * size, ground)};
}

/// Redraws the map at `size`, giving each cell the ground that `ground_at` tells.
template <class GroundAt>
void redraw(Input& input, int size, GroundAt ground_at) {
  std::vector<Ground> ground;
  ground.reserve(static_cast<std::size_t>(size) * size);
  for (int row = 1; row <= size; ++row) {
    for (int column = 1; column <= size; ++column) ground.push_back(ground_at(Cell{row, column}));
  }
  input.size = size;
  input.ground = std::move(ground);
}

/// Moves everything by `image`, which must be its own inverse.
template <class Image>
void reflect(Input& input, Image image) {
  redraw(input, input.size, [&](Cell cell) { return input.ground[input.index(image(cell))]; });
  for_each_place(input, [&image](Cell& cell) { cell = image(cell); });
}

int roads_beside(const Input& input, Cell cell) {
  return static_cast<int>(std::ranges::count_if(
      directions, [&](Direction way) { return is_road(input, neighbour(cell, way)); }));
}

}  // namespace

Input scattered_walls(Random& random, int size, int wall_percent) {
  Input input;
  do {
    redraw(input, size,
           [&](Cell) { return random.percent(wall_percent) ? Ground::wall : Ground::road; });
    input.taxi = any_cell(random, size);
  } while (!is_road(input, input.taxi) || std::ssize(Roads(input, input.taxi).reached()) < size);
  return input;
}

Input maze(Random& random, int size) {
  Input input = filled_map(size, Ground::wall);
  input.taxi = any_cell(random, size);
  std::vector<Cell> to_dig = {input.taxi};
  while (!to_dig.empty()) {
    const Cell cell = to_dig.back();
    to_dig.pop_back();
    if (!on_board(cell, size) || is_road(input, cell) || roads_beside(input, cell) > 1) continue;
    input.ground[input.index(cell)] = Ground::road;
    std::array ways = directions;
    random.shuffle(ways);
    for (const Direction way : ways) to_dig.push_back(neighbour(cell, way));
  }
  return input;
}

Input winding_road(Random& random, int size) {
  Input input;
  redraw(input, size, [size](Cell cell) {
    const int gap = cell.row % 4 == 2 ? size : 1;
    return cell.row % 2 == 1 || cell.column == gap ? Ground::road : Ground::wall;
  });
  if (random.percent(50)) transpose(input);
  if (random.percent(50)) flip(input, &Cell::row);
  return input;
}

void clear_places(Input& input) {
  for_each_place(input, [&input](Cell cell) { input.ground[input.index(cell)] = Ground::road; });
}

void transpose(Input& input) {
  reflect(input, [](Cell cell) { return Cell{cell.column, cell.row}; });
}

void flip(Input& input, std::int32_t Cell::*axis) {
  reflect(input, [axis, size = input.size](Cell cell) {
    cell.*axis = size + 1 - cell.*axis;
    return cell;
  });
}

void remove_lines(Input& input, Cell first, int count) {
  const int size = input.size - count;
  const auto old_line = [count](int line, int cut) { return line < cut ? line : line + count; };
  redraw(input, size, [&](Cell cell) {
    return input
        .ground[input.index({old_line(cell.row, first.row), old_line(cell.column, first.column)})];
  });
  const auto new_line = [count, size](int line, int cut) {
    return std::min(size, line < cut ? line : std::max(cut, line - count));
  };
  for_each_place(input, [&](Cell& cell) {
    cell = {new_line(cell.row, first.row), new_line(cell.column, first.column)};
  });
}

void insert_lines(Input& input, Cell place, Ground ground) {
  redraw(input, input.size + 1, [&](Cell cell) {
    if (cell.row == place.row || cell.column == place.column) return ground;
    if (cell.row > place.row) --cell.row;
    if (cell.column > place.column) --cell.column;
    return input.ground[input.index(cell)];
  });
  for_each_place(input, [place](Cell& cell) {
    if (cell.row >= place.row) ++cell.row;
    if (cell.column >= place.column) ++cell.column;
  });
}

}  // namespace whywrong::taxi
