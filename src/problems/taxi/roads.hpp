// Plain breadth-first search over the roads.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "problems/grid.hpp"
#include "whywrong/taxi.hpp"

namespace whywrong::taxi {

/// The order of search that looks as if it met the smaller row first, then the smaller column.
inline constexpr std::array tempting_order = {Direction::up, Direction::left, Direction::right,
                                              Direction::down};

bool is_road(const Input& input, Cell cell);

/// The shortest ways from one cell to every other.
class Roads {
 public:
  Roads(const Input& input, Cell origin, const std::array<Direction, 4>& order = directions);

  /// Empty if no road leads there.
  [[nodiscard]] std::optional<int> distance_to(Cell cell) const;

  /// The cells in reach, as the search met them: the origin first, a farthest one last.
  [[nodiscard]] const std::vector<Cell>& reached() const { return reached_; }

  /// The distance of a farthest cell in reach.
  [[nodiscard]] int farthest() const { return distance_[reached_.back()]; }

 private:
  static constexpr int unseen = -1;

  Grid<int> distance_;
  std::vector<Cell> reached_;
};

}  // namespace whywrong::taxi
