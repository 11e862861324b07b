#include "problems/taxi/solver.hpp"

#include <algorithm>

#include "problems/grid.hpp"
#include "problems/taxi/input.hpp"

namespace whywrong::taxi {
namespace {

constexpr int no_way = 1 << 30;

Grid<int> road_distances(const Input& input, Cell from) {
  Grid<int> distance(input.size, no_way);
  distance[from] = 0;
  std::vector<Cell> queue{from};
  for (std::size_t at = 0; at < queue.size(); ++at) {
    for (const Direction direction : directions) {
      const Cell next = neighbour(queue[at], direction);
      if (!on_board(next, input.size) || distance[next] != no_way) continue;
      if (input.ground[input.index(next)] == Ground::wall) continue;
      distance[next] = distance[queue[at]] + 1;
      queue.push_back(next);
    }
  }
  return distance;
}

}  // namespace

std::int64_t solve(Reader& reader, Listener& /*listener*/) {
  return solve(read(reader));
}

std::int64_t solve(const Input& input) {
  require_solvable(input);
  std::vector<Passenger> waiting = input.passengers;
  std::int64_t fuel = input.fuel;
  for (Cell taxi = input.taxi; !waiting.empty();) {
    const Grid<int> distance = road_distances(input, taxi);
    const auto next = std::ranges::min_element(waiting, {}, [&](const Passenger& passenger) {
      return std::pair(distance[passenger.start], passenger.start);
    });
    const int approach = distance[next->start];
    const int ride = road_distances(input, next->start)[next->destination];
    if (approach == no_way || ride == no_way || fuel < approach + ride) return failure;
    fuel += ride - approach;
    taxi = next->destination;
    waiting.erase(next);
  }
  return fuel;
}

}  // namespace whywrong::taxi
