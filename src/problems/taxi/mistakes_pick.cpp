// Mistakes in choosing the next passenger.
#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "problems/taxi/mistakes.hpp"

namespace whywrong::taxi {
namespace {

/// The initials of `directions`, in that order.
constexpr std::string_view initials = "URDL";

constexpr int out_and_back = 2;

/// All 24, the tempting one first.
std::vector<Variant> search_orders() {
  const std::array<Text, 4> words = {
      {{"up", "상"}, {"right", "우"}, {"down", "하"}, {"left", "좌"}}};
  std::array<std::size_t, 4> places = {0, 1, 2, 3};
  std::vector<Variant> orders;
  do {
    std::string name;
    std::vector<Text> spelled;
    for (const std::size_t place : places) {
      const auto direction = static_cast<std::size_t>(tempting_order[place]);
      name += initials[direction];
      spelled.push_back(words[direction]);
    }
    orders.push_back({name, join(spelled, ", ")});
  } while (std::next_permutation(places.begin(), places.end()));
  return orders;
}

void tie_by_search_order(Rules& rules, std::string_view variant) {
  std::array<Direction, 4> order{};
  std::ranges::transform(variant, order.begin(),
                         [](char initial) { return directions[initials.find(initial)]; });
  rules.break_tie = [order](const Shift& shift, const std::vector<Candidate>& tied) {
    if (tied.size() == 1) return tied.front();
    const Roads roads(shift.input, shift.taxi, order);
    for (const Cell cell : roads.reached()) {
      const auto met = std::ranges::find(tied, cell, &Candidate::start);
      if (met != tied.end()) return *met;
    }
    return tied.front();
  };
}

void tie_by_column(Rules& rules, std::string_view /*variant*/) {
  rules.break_tie = [](const Shift&, const std::vector<Candidate>& tied) {
    return std::ranges::min(tied, {}, [](const Candidate& candidate) {
      return std::pair(candidate.start.column, candidate.start.row);
    });
  };
}

void tie_by_input_order(Rules& rules, std::string_view variant) {
  rules.break_tie = [last = variant == "last", by_row = variant == "within-row"](
                        const Shift&, const std::vector<Candidate>& tied) {
    if (!by_row) return last ? tied.back() : tied.front();
    return std::ranges::min(tied, {}, [](const Candidate& one) { return one.start.row; });
  };
}

void nearest_ignores_walls(Rules& rules, std::string_view variant) {
  rules.candidates = [](const Shift& shift, const Roads&) {
    std::vector<Candidate> everyone;
    for (const std::size_t passenger : shift.waiting) {
      const Cell start = shift.input.passengers[passenger].start;
      everyone.push_back({passenger, start, manhattan(shift.taxi, start)});
    }
    return everyone;
  };
  if (variant != "charged") return;
  rules.approach_length = [](const Shift& shift, const Roads&, Cell start) {
    return manhattan(shift.taxi, start);
  };
}

void own_cell_missed(Rules& rules, std::string_view variant) {
  const bool comes_back = variant == "out-and-back";
  rules.candidates = [comes_back, found = rules.candidates](const Shift& shift,
                                                            const Roads& roads) {
    std::vector<Candidate> seen = found(shift, roads);
    const auto here = std::ranges::find(seen, shift.taxi, &Candidate::start);
    if (here == seen.end()) return seen;
    if (comes_back && roads.reached().size() > 1) {
      here->distance = out_and_back;
    } else {
      seen.erase(here);
    }
    return seen;
  };
  rules.approach_length = [found = rules.approach_length](const Shift& shift, const Roads& roads,
                                                          Cell start) {
    return start == shift.taxi ? out_and_back : found(shift, roads, start);
  };
}

void unreachable_passenger_ignored(Rules& rules, std::string_view /*variant*/) {
  rules.answer = [found = rules.answer](const Shift& shift, Ending ending) {
    return found(shift, ending == Ending::unreachable_passenger ? Ending::all_delivered : ending);
  };
}

}  // namespace

std::vector<MistakeModel<Rules>> pick_models() {
  const Text tie_rule = {
      "Of the nearest passengers, the one in the smaller row goes first, then the one in the smaller column.",
      "거리가 같으면 행 번호가 작은 승객을, 행도 같으면 열 번호가 작은 승객을 먼저 태웁니다."};
  return {
      {{"tie-by-search-order",
        {"ties go to the passenger that the search meets first",
         "거리가 같을 때 탐색에서 먼저 만난 승객을 태웁니다"},
        tie_rule,
        {"No order of directions does that on every board: finish the search's level, then compare rows and columns.",
         "방향 순서를 어떻게 정해도 모든 지도에서 맞지는 않습니다. 같은 거리의 칸을 끝까지 탐색한 뒤 행과 열을 비교하세요."},
        search_orders(),
        true},
       tie_by_search_order},
      {{"tie-by-column",
        {"ties go to the smaller column before the smaller row",
         "거리가 같을 때 행보다 열을 먼저 비교합니다"},
        tie_rule,
        {"Compare (distance, row, column) in that order, and check which of x and y is the row.",
         "(거리, 행, 열) 순서로 비교하고, x와 y 중 어느 쪽이 행인지 확인하세요."}},
       tie_by_column},
      {{"tie-by-input-order",
        {"ties go by the order of the input", "거리가 같을 때 입력된 순서대로 태웁니다"},
        tie_rule,
        {"Comparing distances is not enough: compare (distance, row, column).",
         "거리만 비교해서는 부족합니다. (거리, 행, 열)을 비교하세요."},
        {{"last", {"the one listed last wins", "나중에 입력된 승객이 먼저입니다"}},
         {"within-row",
          {"rows are compared, but not columns", "행은 비교하지만 열은 비교하지 않습니다"}}}},
       tie_by_input_order},
      {{"nearest-ignores-walls",
        {"the nearest passenger is chosen as if there were no walls",
         "벽을 무시하고 가장 가까운 승객을 고릅니다"},
        {"Nearest means by road, round the walls.", "거리는 벽을 돌아가는 최단 경로의 길이입니다."},
        {"Take the distances from a breadth-first search from the taxi, not from differences of rows and columns.",
         "행과 열의 차이가 아니라 택시에서 시작한 BFS로 거리를 구하세요."},
        {{"charged", {"the way there is charged so too", "태우러 가는 연료도 그렇게 계산합니다"}}}},
       nearest_ignores_walls},
      {{"own-cell-missed",
        {"a passenger on the taxi's own cell is not seen",
         "택시와 같은 칸에 있는 승객을 보지 못합니다"},
        {"A passenger on the taxi's cell is at distance 0, and so goes first.",
         "택시와 같은 칸에 있는 승객은 거리가 0이므로 가장 먼저 태웁니다."},
        {"Look for a passenger when a cell leaves the queue, so that the first cell counts, and do not let distance 0 mean unvisited.",
         "큐에서 칸을 꺼낼 때 승객을 확인해야 시작 칸도 검사됩니다. 거리 0을 미방문 표시로 쓰고 있지 않은지도 보세요."},
        {{"out-and-back",
          {"until the search steps out and back, at distance 2",
           "한 칸 나갔다 돌아와서 거리 2로 찾습니다"}}}},
       own_cell_missed},
      {{"unreachable-passenger-ignored",
        {"with no one left in reach, the fuel is printed",
         "갈 수 있는 승객이 없으면 남은 연료를 출력합니다"},
        {"If anyone cannot be reached, the answer is -1.",
         "태우러 갈 수 없는 승객이 한 명이라도 있으면 답은 -1입니다."},
        {"Count the passengers delivered, and print the fuel only if that is all M.",
         "데려다준 승객 수를 세어 M명일 때만 연료를 출력하세요."}},
       unreachable_passenger_ignored},
  };
}

}  // namespace whywrong::taxi
