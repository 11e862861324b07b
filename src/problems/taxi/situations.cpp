#include "problems/taxi/situations.hpp"

#include <algorithm>
#include <numeric>

#include "problems/taxi/input.hpp"

namespace whywrong::taxi {
namespace {

/// Whether `test` holds for some trip, given the shift as it was when that trip began.
template <bool (*test)(const Shift&, const Trip&)>
bool on_some_trip(const Input& input, const Run& run) {
  Shift shift{input, input.taxi, input.fuel, std::vector<std::size_t>(input.passengers.size())};
  std::iota(shift.waiting.begin(), shift.waiting.end(), 0);
  for (const Trip& trip : run.trips) {
    shift.taxi = trip.from;
    if (test(shift, trip)) return true;
    std::erase(shift.waiting, trip.passenger);
  }
  return false;
}

template <Ending ending>
bool ends_with(const Input& /*input*/, const Run& run) {
  return run.ending == ending;
}

const Passenger& fare_of(const Shift& shift, const Trip& trip) {
  return shift.input.passengers[trip.passenger];
}

/// The starts of those who were as near as the passenger fetched.
std::vector<Cell> rivals_of(const Shift& shift, const Trip& trip) {
  std::vector<Cell> rivals;
  if (shift.waiting.size() == 1 || trip.approach == 0) return rivals;
  for (const Candidate& other : in_reach(shift, Roads(shift.input, shift.taxi))) {
    if (other.distance == trip.approach && other.passenger != trip.passenger) {
      rivals.push_back(other.start);
    }
  }
  return rivals;
}

bool is_tied(const Shift& shift, const Trip& trip) {
  return !rivals_of(shift, trip).empty();
}

template <bool same_row>
bool is_tied_by_row(const Shift& shift, const Trip& trip) {
  const int row = fare_of(shift, trip).start.row;
  return std::ranges::any_of(rivals_of(shift, trip),
                             [row](Cell rival) { return (rival.row == row) == same_row; });
}

bool defeats_tempting_order(const Shift& shift, const Trip& trip) {
  const std::vector<Cell> rivals = rivals_of(shift, trip);
  if (rivals.empty()) return false;
  const Roads roads(shift.input, shift.taxi, tempting_order);
  return std::ranges::find_first_of(roads.reached(), rivals) <
         std::ranges::find(roads.reached(), fare_of(shift, trip).start);
}

bool begins_on_own_cell(const Shift& /*shift*/, const Trip& trip) {
  return trip.approach == 0;
}

bool begins_where_last_ended(const Shift& shift, const Trip& trip) {
  return trip.approach == 0 && shift.waiting.size() < shift.input.passengers.size();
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

bool fetches_from_farthest(const Shift& shift, const Trip& trip) {
  return trip.approach == Roads(shift.input, shift.taxi).farthest();
}

bool rides_to_farthest(const Shift& shift, const Trip& trip) {
  return trip.ride == Roads(shift.input, fare_of(shift, trip).start).farthest();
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

std::vector<Detector<Input, Run>> pick_detectors() {
  return {
      {{"tie",
        {"two or more waiting passengers are nearest", "가장 가까운 승객이 둘 이상일 때"},
        {"Gather everyone at the least distance, then take the smaller row, then the smaller column.",
         "최단 거리의 승객을 모두 모은 뒤 행, 그다음 열이 작은 승객을 고르세요."}},
       on_some_trip<is_tied>},
      {{"tie-in-one-row",
        {"a tie is decided by the column", "거리와 행이 같아 열로 승객을 정할 때"},
        {"Columns are compared only between passengers of the same row, and the smaller wins.",
         "열은 행이 같을 때만 비교하고, 작은 쪽을 고릅니다."}},
       on_some_trip<is_tied_by_row<true>>},
      {{"tie-across-rows",
        {"a tie is decided by the row", "거리가 같아 행으로 승객을 정할 때"},
        {"The smaller row wins, whatever the columns are.",
         "열과 상관없이 행이 작은 쪽을 고릅니다."}},
       on_some_trip<is_tied_by_row<false>>},
      {{"tie-against-search-order",
        {"a tie's winner is not the one that a search up, left, right, down meets first",
         "거리가 같은 승객 중 상, 좌, 우, 하 순서의 탐색이 먼저 만나는 승객이 답이 아닐 때"},
        {"The order of the search cannot break ties: finish the level, then compare.",
         "탐색 순서로는 우선순위를 정할 수 없습니다. 같은 거리를 끝까지 탐색한 뒤 비교하세요."}},
       on_some_trip<defeats_tempting_order>},
      {{"own-cell",
        {"a passenger is picked up at distance 0", "택시가 서 있는 칸에서 바로 승객을 태울 때"},
        {"The search must look at its first cell, and that passenger must be removed like any other.",
         "탐색의 시작 칸도 검사해야 하고, 그 승객도 다른 승객과 똑같이 지워야 합니다."}},
       on_some_trip<begins_on_own_cell>},
      {{"own-cell-after-ride",
        {"the next passenger waits where the last one got out",
         "승객이 내린 칸에서 다음 승객을 태울 때"},
        {"Check that ending a ride does not erase the passenger who waits there.",
         "승객을 내려 줄 때 그 칸에서 기다리는 승객을 지우지 않는지 확인하세요."}},
       on_some_trip<begins_where_last_ended>},
      {{"farthest-cell",
        {"a pick-up or a destination is as far as any cell in reach",
         "승객이나 목적지가 갈 수 있는 가장 먼 칸에 있을 때"},
        {"The search's last level must be handled too, when the queue runs empty.",
         "큐가 비면서 끝나는 탐색의 마지막 단계도 처리해야 합니다."}},
       [](const Input& input, const Run& run) {
         return on_some_trip<fetches_from_farthest>(input, run) ||
                on_some_trip<rides_to_farthest>(input, run);
       }},
      {{"farthest-pick-up",
        {"the nearest passenger is as far as any cell in reach",
         "가장 가까운 승객이 갈 수 있는 가장 먼 칸에 있을 때"},
        {"No farther cell follows, so the choice must also be made when the queue runs empty.",
         "더 먼 칸이 나오지 않으므로, 큐가 비어 탐색이 끝날 때도 승객을 골라야 합니다."}},
       on_some_trip<fetches_from_farthest>},
      {{"several-passengers",
        {"there is more than one passenger", "승객이 둘 이상일 때"},
        {"Check what is reset between rides: visited marks, the queue, the best distance, the taxi's cell.",
         "승객마다 방문 표시, 큐, 최단 거리, 택시 위치를 새로 맞추는지 확인하세요."}},
       [](const Input& input, const Run&) { return input.passengers.size() > 1; }},
  };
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
