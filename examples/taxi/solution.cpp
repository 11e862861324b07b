// verdict: passed
//
// Taxi, with two breadth-first searches a passenger: one to choose, one to drive.
#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;  // row, column
using Grid = std::vector<std::vector<int>>;

constexpr int no_way = 100'000'000;  // More than any tank holds, and safe to add to itself.

Grid distances_from(Cell start, const Grid& wall) {
  Grid distance(wall.size(), std::vector<int>(wall.size(), no_way));
  distance[start.first][start.second] = 0;
  for (std::queue<Cell> queue({start}); !queue.empty(); queue.pop()) {
    const auto [row, col] = queue.front();
    for (const auto& [r, c] :
         {Cell{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
      if (wall[r][c] == 1 || distance[r][c] != no_way) continue;
      distance[r][c] = distance[row][col] + 1;
      queue.emplace(r, c);
    }
  }
  return distance;
}

int drive(const Grid& wall, Cell taxi, int fuel, std::map<Cell, Cell> waiting) {
  while (!waiting.empty()) {
    const Grid distance = distances_from(taxi, wall);
    const auto away = [&](const auto& trip) {
      return distance[trip.first.first][trip.first.second];
    };
    // The map is in order of row, then column, and min_element keeps the first of equals.
    const auto trip = std::min_element(waiting.begin(), waiting.end(),
                                       [&](auto& a, auto& b) { return away(a) < away(b); });
    taxi = trip->second;
    const int ride = distances_from(trip->first, wall)[taxi.first][taxi.second];
    fuel -= away(*trip) + ride;
    if (fuel < 0) return -1;
    fuel += 2 * ride;
    waiting.erase(trip);
  }
  return fuel;
}

Cell read_cell() {
  Cell cell;
  std::cin >> cell.first >> cell.second;
  return cell;
}

int main() {
  int size = 0;
  int passengers = 0;
  int fuel = 0;
  std::cin >> size >> passengers >> fuel;
  Grid wall(size + 2, std::vector<int>(size + 2, 1));  // A rim of walls saves bounds checks.
  for (int row = 1; row <= size; ++row) {
    for (int col = 1; col <= size; ++col) std::cin >> wall[row][col];
  }
  const Cell taxi = read_cell();
  std::map<Cell, Cell> waiting;
  while (passengers-- > 0) {
    const Cell start = read_cell();
    waiting[start] = read_cell();
  }
  std::cout << drive(wall, taxi, fuel, waiting) << '\n';
}
