// Mistakes in finding the way to a destination, or the destination itself.
#include <algorithm>
#include <span>

#include "problems/taxi/mistakes.hpp"

namespace whywrong::taxi {
namespace {

/// Whether someone listed after `passenger` has `cell` as their `end`, and so writes over it.
bool overwritten(const Input& input, std::size_t passenger, Cell cell, Cell Passenger::*end) {
  const std::span later = std::span(input.passengers).subspan(passenger + 1);
  return std::ranges::find(later, cell, end) != later.end();
}

void lose_destinations_under(Rules& rules, Cell Passenger::*end) {
  rules.ride_length = [end, found = rules.ride_length](const Shift& shift, std::size_t passenger) {
    const Cell destination = shift.input.passengers[passenger].destination;
    return overwritten(shift.input, passenger, destination, end) ? std::nullopt
                                                                 : found(shift, passenger);
  };
}

void unreachable_ride_counted(Rules& rules, std::string_view variant) {
  rules.ride_length = [length = variant == "zero" ? 0 : -1, found = rules.ride_length](
                          const Shift& shift, std::size_t passenger) {
    return found(shift, passenger).value_or(length);
  };
  if (variant != "all-must-be-in-reach") return;
  rules.candidates = [found = rules.candidates](const Shift& shift, const Roads& roads) {
    const bool all_in_reach = in_reach(shift, roads).size() == shift.waiting.size();
    return all_in_reach ? found(shift, roads) : std::vector<Candidate>();
  };
}

void ride_ignores_walls(Rules& rules, std::string_view /*variant*/) {
  rules.ride_length = [](const Shift& shift, std::size_t passenger) {
    return manhattan(shift.taxi, shift.input.passengers[passenger].destination);
  };
}

void shared_destination_overwritten(Rules& rules, std::string_view /*variant*/) {
  lose_destinations_under(rules, &Passenger::destination);
}

void destination_hides_passenger(Rules& rules, std::string_view variant) {
  rules.candidates = [found = rules.candidates](const Shift& shift, const Roads& roads) {
    std::vector<Candidate> seen = found(shift, roads);
    std::erase_if(seen, [&shift](const Candidate& one) {
      return overwritten(shift.input, one.passenger, one.start, &Passenger::destination);
    });
    return seen;
  };
  if (variant != "start-lost") lose_destinations_under(rules, &Passenger::start);
  if (variant.empty()) lose_destinations_under(rules, &Passenger::destination);
}

void passengers_block_the_road(Rules& rules, std::string_view variant) {
  rules.ride_length = [may_arrive = variant == "destination-allowed", found = rules.ride_length](
                          const Shift& shift, std::size_t passenger) {
    Input blocked = shift.input;
    for (const std::size_t other : shift.waiting) {
      const Cell start = blocked.passengers[other].start;
      if (may_arrive && start == blocked.passengers[passenger].destination) continue;
      blocked.ground[blocked.index(start)] = Ground::wall;
    }
    return found({blocked, shift.taxi, shift.fuel, shift.waiting}, passenger);
  };
}

}  // namespace

std::vector<MistakeModel<Rules>> ride_models() {
  return {
      {{"unreachable-ride-counted",
        {"an impossible ride is counted as if it had been driven",
         "갈 수 없는 목적지에도 데려다준 것으로 계산합니다"},
        {"If no road leads to a destination, the answer is -1.",
         "목적지까지 가는 길이 없으면 답은 -1입니다."},
        {"Test the search's result for 'not found' before using it as a length.",
         "탐색 결과를 거리로 쓰기 전에 '찾지 못함'을 뜻하는 값인지 검사하세요."},
        {{"zero", {"with length 0 in place of -1", "거리를 -1이 아닌 0으로 봅니다"}},
         {"all-must-be-in-reach",
          {"only the ways to passengers are checked", "승객까지 가는 길만 검사합니다"}}}},
       unreachable_ride_counted},
      {{"ride-ignores-walls",
        {"a ride is measured as if there were no walls",
         "목적지까지의 거리를 벽을 무시하고 잽니다"},
        {"A ride takes a shortest way by road, and there may be none.",
         "승객을 태운 뒤에도 벽을 돌아가는 최단 경로로 가며, 길이 없을 수도 있습니다."},
        {"Run a second breadth-first search, from the pick-up to the destination.",
         "승객을 태운 곳에서 목적지까지 BFS를 한 번 더 하세요."}},
       ride_ignores_walls},
      {{"shared-destination-overwritten",
        {"a shared destination is kept for one passenger only",
         "목적지가 같은 승객 중 한 명의 목적지만 남습니다"},
        {"Several passengers may have the same destination.",
         "여러 승객의 목적지가 같을 수 있습니다."},
        {"Keep each destination with its passenger, not as a mark on the map.",
         "목적지는 지도에 표시하지 말고 승객별로 따로 저장하세요."}},
       shared_destination_overwritten},
      {{"destination-hides-passenger",
        {"starts and destinations share one grid and erase each other",
         "출발지와 목적지를 한 배열에 적어 서로 덮어씁니다"},
        {"One passenger's destination may be another's start.",
         "한 승객의 목적지가 다른 승객의 출발지일 수 있습니다."},
        {"Mark only starts on the map, and keep each destination with its passenger.",
         "지도에는 출발지만 표시하고, 목적지는 승객별로 따로 저장하세요."},
        {{"sharing-allowed",
          {"destinations may still coincide", "목적지끼리 겹치는 것은 처리합니다"}},
         {"start-lost", {"only starts are erased", "출발지만 지워집니다"}}}},
       destination_hides_passenger},
      {{"passengers-block-the-road",
        {"waiting passengers are walls during a ride",
         "승객을 태우고 갈 때 기다리는 다른 승객을 벽으로 봅니다"},
        {"Only walls block the way; the taxi drives past waiting passengers.",
         "길을 막는 것은 벽뿐입니다. 다른 승객이 있는 칸도 지나갈 수 있습니다."},
        {"If passengers are marked on the map, test for 'is not a wall' instead of 'is 0', and give no passenger the wall's number 1.",
         "지도에 승객을 표시했다면 '0인가'가 아니라 '벽이 아닌가'로 검사하고, 승객 번호가 벽을 뜻하는 1과 겹치지 않게 하세요."},
        {{"destination-allowed",
          {"except on the destination itself", "목적지 칸에는 들어갈 수 있습니다"}}}},
       passengers_block_the_road},
  };
}

}  // namespace whywrong::taxi
