// The situations that concern the search for the next passenger.
#include <algorithm>

#include "problems/taxi/situations.hpp"

namespace whywrong::taxi {
namespace {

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

bool fetches_from_farthest(const Shift& shift, const Trip& trip) {
  return trip.approach == Roads(shift.input, shift.taxi).farthest();
}

bool fetches_from_bottleneck(const Shift& shift, const Trip& trip) {
  if (trip.approach == 0) return false;
  const Roads roads(shift.input, shift.taxi);
  const auto as_far = [&](Cell cell) { return roads.distance_to(cell) == trip.approach; };
  return std::ranges::count_if(roads.reached(), as_far) ==
         std::ranges::count(in_reach(shift, roads), trip.approach, &Candidate::distance);
}

bool rides_to_farthest(const Shift& shift, const Trip& trip) {
  return trip.ride == Roads(shift.input, fare_of(shift, trip).start).farthest();
}

}  // namespace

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
      {{"pick-up-in-bottleneck",
        {"every cell as far as the nearest passenger holds a passenger, as in a corridor",
         "외길에서처럼, 가장 가까운 승객과 거리가 같은 칸마다 승객이 있을 때"},
        {"If passengers' cells are not queued, the queue runs empty right there: choose then too.",
         "승객이 있는 칸을 큐에 넣지 않으면 거기서 큐가 빕니다. 그때도 승객을 골라야 합니다."}},
       on_some_trip<fetches_from_bottleneck>},
      {{"several-passengers",
        {"there is more than one passenger", "승객이 둘 이상일 때"},
        {"Check what is reset between rides: visited marks, the queue, the best distance, the taxi's cell.",
         "승객마다 방문 표시, 큐, 최단 거리, 택시 위치를 새로 맞추는지 확인하세요."}},
       [](const Input& input, const Run&) { return input.passengers.size() > 1; }},
  };
}

}  // namespace whywrong::taxi
