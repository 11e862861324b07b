#include "problems/taxi/situations.hpp"

#include <algorithm>

#include "problems/taxi/input.hpp"

namespace whywrong::taxi {
namespace {

template <Ending ending>
bool ends_with(const Input& /*input*/, const Run& run) {
  return run.ending == ending;
}

template <int fuel>
bool arrives_with(const Shift& /*shift*/, const Trip& trip) {
  return trip.approach && trip.ride && trip.fuel_before - *trip.approach - *trip.ride == fuel;
}

// The distances that matter are the ride's, and those of whoever might have seemed nearest.
bool has_detour(const Shift& shift, const Trip& trip) {
  const Passenger& fare = fare_of(shift, trip);
  if (trip.ride > manhattan(fare.start, fare.destination)) return true;
  return std::ranges::any_of(in_reach(shift, Roads(shift.input, shift.taxi)),
                             [&](const Candidate& one) {
                               const int straight = manhattan(shift.taxi, one.start);
                               return straight <= trip.approach && straight < one.distance;
                             });
}

bool passes_passenger(const Shift& shift, const Trip& trip) {
  if (!trip.ride || shift.waiting.size() == 1) return false;
  Input blocked = {.size = shift.input.size, .ground = shift.input.ground};
  for (const std::size_t other : shift.waiting) {
    blocked.ground[blocked.index(shift.input.passengers[other].start)] = Ground::wall;
  }
  const Passenger& fare = fare_of(shift, trip);
  blocked.ground[blocked.index(fare.destination)] = Ground::road;  // Arriving is not passing.
  return Roads(blocked, fare.start).distance_to(fare.destination) != trip.ride;
}

bool goes_a_long_way(const Shift& shift, const Trip& trip) {
  return std::max(trip.approach, trip.ride) > 2 * shift.input.size;
}

bool strands_passenger(const Input& input, const Run& /*run*/) {
  const Roads roads(input, input.taxi);
  return std::ranges::any_of(input.passengers, [&roads](const Passenger& passenger) {
    return !roads.distance_to(passenger.start);
  });
}

/// Whether someone's destination is another's `end`.
template <Cell Passenger::*end>
bool destination_meets(const Input& input, const Run& /*run*/) {
  Grid<int> count(input.size);
  for (const Passenger& passenger : input.passengers) ++count[passenger.*end];
  return std::ranges::any_of(input.passengers, [&count](const Passenger& passenger) {
    return count[passenger.destination] > (passenger.*end == passenger.destination ? 1 : 0);
  });
}

std::vector<Detector<Input, Run>> fuel_detectors() {
  return {
      {{"all-delivered",
        {"every passenger is delivered", "모든 승객을 데려다줄 수 있을 때"},
        {"Follow the fuel through one ride: minus the approach, minus the ride, plus twice the ride.",
         "연료 계산을 따라가 보세요. 태우러 간 거리와 데려다준 거리를 빼고, 데려다준 거리의 두 배를 더합니다."}},
       ends_with<Ending::all_delivered>},
      {{"exact-fuel",
        {"the fuel is exactly 0 on reaching a destination",
         "목적지에 도착하는 순간 연료가 정확히 0일 때"},
        {"That is just enough. Check each comparison with the fuel, inside the search too.",
         "이것은 실패가 아닙니다. 탐색 안에 있는 것까지, 연료를 비교하는 곳을 모두 확인하세요."}},
       on_some_trip<arrives_with<0>>},
      {{"one-fuel-short",
        {"the fuel runs out one move before a destination",
         "목적지를 한 칸 앞두고 연료가 바닥날 때"},
        {"The last move costs fuel too, and the refund comes only after it.",
         "마지막 한 칸에도 연료가 들고, 충전은 그 뒤에 합니다."}},
       on_some_trip<arrives_with<-1>>},
      {{"dry-on-approach",
        {"the fuel runs out on the way to a passenger", "승객을 태우러 가다가 연료가 바닥날 때"},
        {"The answer is then -1, printed once, and nothing more may happen.",
         "그러면 -1을 한 번만 출력하고 바로 끝내야 합니다."}},
       ends_with<Ending::dry_on_approach>},
      {{"dry-on-ride",
        {"the fuel runs out with a passenger aboard", "승객을 태우고 가다가 연료가 바닥날 때"},
        {"Test the fuel after both the approach and the ride are paid, and before the refund.",
         "태우러 간 거리와 데려다준 거리를 모두 뺀 뒤, 충전하기 전에 연료를 검사하세요."}},
       ends_with<Ending::dry_on_ride>},
      {{"most-fuel",
        {"the fuel is 500,000 at the start", "처음 연료가 500,000일 때"},
        {"A large number that stands for 'no way' may be smaller than the fuel, which also grows.",
         "'길 없음'을 뜻하는 큰 수가 연료보다 작을 수 있습니다. 연료는 더 늘어나기도 합니다."}},
       [](const Input& input, const Run&) { return input.fuel == contest_limits.fuel; }},
  };
}

std::vector<Detector<Input, Run>> map_detectors() {
  return {
      {{"unreachable-passenger",
        {"no road leads to a passenger", "벽에 막혀 태우러 갈 수 없는 승객이 있을 때"},
        {"The search can end without finding anyone; the answer is then -1.",
         "탐색이 아무도 찾지 못하고 끝날 수 있으며, 그러면 답은 -1입니다."}},
       strands_passenger},
      {{"unreachable-destination",
        {"no road leads to the destination of the passenger aboard",
         "태운 승객의 목적지까지 가는 길이 없을 때"},
        {"The search can end without arriving; test for that before using its result.",
         "탐색이 목적지에 닿지 못하고 끝날 수 있습니다. 결과를 쓰기 전에 검사하세요."}},
       ends_with<Ending::unreachable_destination>},
      {{"taxi-walled-in",
        {"the taxi has no road next to it", "택시가 사방이 막혀 움직일 수 없을 때"},
        {"The search ends after its first cell, and the answer is -1.",
         "탐색이 시작 칸에서 바로 끝나고, 답은 -1입니다."}},
       [](const Input& input, const Run&) { return Roads(input, input.taxi).farthest() == 0; }},
      {{"shared-destination",
        {"two passengers have the same destination", "목적지가 같은 승객이 있을 때"},
        {"Keep each destination with its passenger, not as a mark on the map.",
         "목적지는 지도에 표시하지 말고 승객별로 따로 저장하세요."}},
       destination_meets<&Passenger::destination>},
      {{"destination-on-start",
        {"one passenger's destination is another's start",
         "한 승객의 목적지가 다른 승객의 출발지일 때"},
        {"One cell can be both, so neither mark may erase the other.",
         "한 칸이 둘 다일 수 있으므로 한쪽 표시가 다른 쪽을 지우면 안 됩니다."}},
       destination_meets<&Passenger::start>},
      {{"detour",
        {"walls force a detour", "벽 때문에 돌아가야 할 때"},
        {"Every distance must come from a search that respects the walls.",
         "거리는 모두 벽을 고려한 탐색으로 구해야 합니다."}},
       on_some_trip<has_detour>},
      {{"long-way",
        {"an approach or a ride is longer than 2N moves", "한 번에 2N칸보다 멀리 이동할 때"},
        {"A winding road can be hundreds of moves long: check the value that stands for 'far'.",
         "구불구불한 길은 수백 칸이 될 수 있습니다. 최단 거리의 초깃값이 충분히 큰지 보세요."}},
       on_some_trip<goes_a_long_way>},
      {{"passes-passenger",
        {"every shortest way of a ride crosses a waiting passenger",
         "목적지로 가는 모든 최단 경로가 기다리는 승객의 칸을 지날 때"},
        {"Waiting passengers neither block the road nor get in on the way.",
         "기다리는 승객은 길을 막지도, 도중에 타지도 않습니다."}},
       on_some_trip<passes_passenger>},
      {{"more-passengers-than-rows",
        {"M is larger than N", "M이 N보다 클 때"},
        {"There can be N² passengers: look for an array or a loop that uses N where it needs M.",
         "승객은 N²명까지 있습니다. M을 써야 할 배열 크기나 반복 조건에 N을 쓰지 않았는지 보세요."}},
       [](const Input& input, const Run&) { return std::ssize(input.passengers) > input.size; }},
      {{"largest-board",
        {"N is 20", "N이 20일 때"},
        {"Cells counted from 1 need 21 places a side, and there can be 400 passengers.",
         "칸을 1부터 세면 배열이 21칸 필요하고, 승객은 400명까지 있을 수 있습니다."}},
       [](const Input& input, const Run&) { return input.size == contest_limits.size; }},
  };
}

}  // namespace

const std::vector<Detector<Input, Run>>& detectors() {
  static const auto all = concatenated({pick_detectors(), fuel_detectors(), map_detectors()});
  return all;
}

}  // namespace whywrong::taxi
