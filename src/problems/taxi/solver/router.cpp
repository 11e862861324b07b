#include "problems/taxi/solver/router.hpp"

#include <cassert>

namespace whywrong::taxi {

Router::Router(const DeadEnds& dead_ends, const Landmarks& landmarks)
    : dead_ends_(dead_ends), landmarks_(landmarks), unsettled_(dead_ends.through_roads()) {}

std::int32_t Router::distance(Spot from, Spot to) {
  const DeadEnds::Remainder rest = dead_ends_.leave(from, to);
  return rest.moves + (rest.from == rest.to ? 0 : search(rest.from, rest.to));
}

std::int32_t Router::search(Spot from, Spot to) {
  for (const Spot spot : settled_) unsettled_.ground[spot] = Ground::road;
  settled_.clear();
  leads_.clear();
  detours_.clear();

  std::int32_t estimate = landmarks_.lower_bound(from, to);
  settle({from, estimate});
  while (!follow_leads(to)) {
    assert(!detours_.empty());
    estimate += 2;
    for (const Lead detour : detours_) {
      if (unsettled_.is_road(detour.spot)) settle(detour);
    }
    detours_.clear();
  }
  return estimate;
}

// Depth first, so that one of many equally good ways is followed to its end.
bool Router::follow_leads(Spot to) {
  while (!leads_.empty()) {
    const Lead lead = leads_.back();
    leads_.pop_back();
    if (lead.spot == to) return true;
    for (const Spot step : unsettled_.steps()) {
      const Spot spot = lead.spot + step;
      if (!unsettled_.is_road(spot)) continue;
      const Lead next{spot, landmarks_.lower_bound(spot, to)};
      if (next.bound < lead.bound) {
        settle(next);
      } else {
        detours_.push_back(next);
      }
    }
  }
  return false;
}

void Router::settle(Lead lead) {
  unsettled_.ground[lead.spot] = Ground::wall;
  settled_.push_back(lead.spot);
  leads_.push_back(lead);
}

}  // namespace whywrong::taxi
