#include "problems/taxi/solver.hpp"

#include <algorithm>
#include <thread>

#include "problems/taxi/input.hpp"
#include "problems/taxi/solver/dispatcher.hpp"
#include "problems/taxi/solver/parallel.hpp"
#include "problems/taxi/solver/router.hpp"

namespace whywrong::taxi {
namespace {

/// Rides are measured so many at a time: enough to keep the threads busy, and few enough that
/// little work is lost when the fuel runs out.
constexpr std::size_t fares_per_batch = 256;

bool is_large(const Input& input) {
  constexpr int least_large_size = 200;
  return input.size >= least_large_size;
}

std::size_t threads_for(const Input& input) {
  constexpr unsigned most_threads = 4;  // Each needs memory in proportion to the map.
  return is_large(input) ? std::clamp(std::thread::hardware_concurrency(), 1U, most_threads) : 1;
}

bool all_in_reach(const Input& input, const Streets& streets, const DeadEnds& dead_ends) {
  return std::ranges::all_of(input.passengers, [&](const Passenger& passenger) {
    return dead_ends.in_reach(streets.spot(passenger.start)) &&
           dead_ends.in_reach(streets.spot(passenger.destination));
  });
}

std::vector<std::int32_t> measure_rides(const std::vector<Fare>& fares,
                                        std::vector<Router>& routers) {
  std::vector<std::int32_t> rides(fares.size());
  in_parallel(routers.size(), fares.size(), [&](std::size_t thread, std::size_t index) {
    rides[index] = routers[thread].distance(fares[index].start, fares[index].destination);
  });
  return rides;
}

}  // namespace

std::int64_t solve_on_threads(const Input& input, std::size_t threads, Listener& listener) {
  const Streets streets(input);
  const DeadEnds dead_ends(streets, streets.spot(input.taxi));
  if (!all_in_reach(input, streets, dead_ends)) return failure;

  const Landmarks landmarks(dead_ends.through_roads(), threads);
  std::vector<Router> routers(threads, Router(dead_ends, landmarks));
  Dispatcher dispatcher(input, streets);

  std::int64_t fuel = input.fuel;
  const std::size_t total = input.passengers.size();
  for (std::size_t done = 0; done < total; done += fares_per_batch) {
    if (is_large(input)) listener.progress({"driving passengers", "승객을 태우는 중"}, done, total);
    std::vector<Fare> fares(std::min(fares_per_batch, total - done));
    for (Fare& fare : fares) fare = dispatcher.next();
    const std::vector<std::int32_t> rides = measure_rides(fares, routers);
    for (std::size_t index = 0; index < fares.size(); ++index) {
      fuel -= fares[index].approach + rides[index];
      if (fuel < 0) return failure;
      fuel += std::int64_t{2} * rides[index];
    }
  }
  return fuel;
}

std::int64_t solve(Reader& reader, Listener& listener) {
  const Input input = read(reader);
  return solve_on_threads(input, threads_for(input), listener);
}

std::int64_t solve(const Input& input) {
  require_solvable(input);
  Listener nobody;
  return solve_on_threads(input, threads_for(input), nobody);
}

}  // namespace whywrong::taxi
