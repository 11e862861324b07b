#include "problems/snake/situations.hpp"

#include <algorithm>
#include <span>

#include "problems/snake/words.hpp"

namespace whywrong::snake {
namespace {

/// Whether the head ever moves into a cell that `marks` gave for an earlier second.
bool enters_marked(const Input& input, const Run& run, std::optional<Cell> (*marks)(const Step&)) {
  Grid<bool> marked(input.size);
  for (const Step& step : run.steps) {
    if (on_board(step.head, input.size) && marked[step.head]) return true;
    if (const std::optional<Cell> cell = marks(step)) marked[*cell] = true;
  }
  return false;
}

bool revisits_eaten_cell(const Input& input, const Run& run) {
  return enters_marked(input, run, [](const Step& step) {
    return step.ate ? std::optional(step.head) : std::nullopt;
  });
}

bool crosses_own_trail(const Input& input, const Run& run) {
  return enters_marked(input, run, [](const Step& step) { return step.freed; });
}

bool follows_tail(const Input& /*input*/, const Run& run) {
  return std::ranges::adjacent_find(run.steps, [](const Step& before, const Step& step) {
           return before.freed == step.head;
         }) != run.steps.end();
}

bool hits_bend(const Input& /*input*/, const Run& run) {
  const auto last_visit =
      std::find_if(run.steps.rbegin() + 1, run.steps.rend(),
                   [&run](const Step& step) { return step.head == run.steps.back().head; });
  return last_visit != run.steps.rend() && last_visit->turn;
}

bool eats_after_last_turn(const Input& input, const Run& run) {
  const std::int64_t first = last_turn_second(input) + 1;
  return first < run.answer && std::ranges::any_of(std::span(run.steps).subspan(first), &Step::ate);
}

bool outlasts_cells(const Input& input, const Run& run) {
  return run.answer > std::int64_t{input.size} * input.size;
}

template <std::int64_t seconds>
bool outlasts(const Input& /*input*/, const Run& run) {
  return run.answer > seconds;
}

template <Direction heading>
Detector<Input, Run> wall_ahead(const std::string& wall) {
  return {{fmt::format("hits-{}-wall", wall),
           {fmt::format("the game ends on the {} wall", wall),
            fmt::format("{} 벽에 부딪혀 끝날 때", name_of(heading).korean)},
           {"Check that side's bound against whether your cells count from 0 or from 1.",
            "칸 번호를 0부터 세는지 1부터 세는지에 맞게 그쪽 경계 조건을 확인하세요."}},
          [](const Input&, const Run& run) {
            return run.ending == Ending::hit_wall && run.steps.back().heading == heading;
          }};
}

std::vector<Detector<Input, Run>> apple_detectors() {
  return {
      {{"no-apples",
        {"there are no apples", "사과가 하나도 없을 때"},
        {"K may be 0: check what is read next, and any use of the first apple.",
         "K는 0일 수 있습니다. 그다음 입력을 읽는 부분과 첫 사과를 쓰는 부분을 확인하세요."}},
       [](const Input& input, const Run&) { return input.apples.empty(); }},
      {{"eats",
        {"an apple is eaten", "사과를 먹을 때"},
        {"In that second the apple goes, the head's cell becomes body, and the tail stays.",
         "그 초에는 사과가 없어지고, 머리가 간 칸이 몸이 되며, 꼬리는 그대로여야 합니다."}},
       [](const Input&, const Run& run) { return std::ranges::any_of(run.steps, &Step::ate); }},
      {{"revisits-eaten-cell",
        {"the head returns to a cell whose apple it ate",
         "사과를 먹었던 칸에 머리가 다시 들어갈 때"},
        {"The apple must be gone, and the cell must count as body until the tail leaves it.",
         "사과는 없어져야 하고, 그 칸은 꼬리가 떠날 때까지 몸이어야 합니다."}},
       revisits_eaten_cell},
      {{"turns-while-eating",
        {"a turn falls in a second of eating", "사과를 먹는 초에 방향도 바꿀 때"},
        {"Both happen in that second; check that neither branch skips the other.",
         "그 초에는 둘 다 일어납니다. 한쪽 분기가 다른 쪽을 건너뛰지 않는지 보세요."}},
       [](const Input&, const Run& run) {
         return any_step(run, [](const Step& step) { return step.ate && step.turn; });
       }},
      {{"eats-after-last-turn",
        {"an apple is eaten after the last turn", "마지막 방향 전환 뒤에 사과를 먹을 때"},
        {"If the last straight has a loop of its own, compare its apple branch with the main loop's.",
         "마지막 직진을 별도의 반복문으로 처리한다면 그 안의 사과 처리를 앞의 반복문과 비교해 보세요."}},
       eats_after_last_turn},
  };
}

std::vector<Detector<Input, Run>> collision_detectors() {
  return {
      {{"hits-body",
        {"the game ends on the snake's own body", "뱀이 자기 몸에 부딪혀 끝날 때"},
        {"Check which cells are marked as body, and that this collision is timed like a wall's.",
         "어느 칸을 몸으로 표시하는지, 시간을 벽에 부딪힐 때와 똑같이 세는지 확인하세요."}},
       [](const Input&, const Run& run) { return run.ending != Ending::hit_wall; }},
      {{"hits-tail",
        {"the game ends on the tail's cell", "꼬리가 있는 칸에 부딪혀 끝날 때"},
        {"The head moves before the tail does, so the tail's cell still counts.",
         "머리가 꼬리보다 먼저 움직이므로 꼬리가 있는 칸도 몸입니다."}},
       [](const Input&, const Run& run) { return run.ending == Ending::hit_tail; }},
      {{"hits-bend",
        {"the game ends on a cell where the snake turned",
         "방향을 바꿨던 칸의 몸에 부딪혀 끝날 때"},
        {"A cell that is marked with a turn is body all the same.",
         "방향 전환을 적어 둔 칸도 똑같이 몸입니다."}},
       hits_bend},
      {{"returns-to-start",
        {"the head moves into (1,1)", "머리가 (1,1)로 돌아올 때"},
        {"(1,1) is body at first, and free once the tail has left it.",
         "(1,1)은 처음에는 몸이고, 꼬리가 떠난 뒤에는 빈칸입니다."}},
       [](const Input&, const Run& run) {
         return any_step(run, [](const Step& step) { return step.head == start_cell; });
       }},
      {{"crosses-own-trail",
        {"the head enters a cell that the tail has left",
         "꼬리가 지나간 칸에 머리가 다시 들어갈 때"},
        {"Check that the cell cleared in each second is really the oldest one.",
         "매초 비우는 칸이 정말 가장 오래된 칸인지 확인하세요."}},
       crosses_own_trail},
      {{"follows-tail",
        {"the head enters the cell that the tail left a second before",
         "꼬리가 바로 전 초에 떠난 칸에 머리가 들어갈 때"},
        {"That cell is free: the snake may be one cell too long, or its tail cleared late.",
         "그 칸은 비어 있습니다. 뱀이 한 칸 더 길거나 꼬리를 늦게 지우고 있지 않은지 보세요."}},
       follows_tail},
      wall_ahead<Direction::up>("top"),
      wall_ahead<Direction::right>("right"),
      wall_ahead<Direction::down>("bottom"),
      wall_ahead<Direction::left>("left"),
  };
}

std::vector<Detector<Input, Run>> limit_detectors() {
  const Text longest = {
      "A game can last 10,000 seconds: look for a loop, an array or a recursion limit that allows fewer.",
      "게임은 10,000초까지 이어질 수 있습니다. 그보다 작게 잡은 반복 횟수, 배열, 재귀 깊이 제한이 없는지 보세요."};
  return {
      {{"long-game",
        {"the game lasts more than N² or more than 100 seconds",
         "게임이 N²초나 100초보다 오래 이어질 때"},
        longest},
       [](const Input& input, const Run& run) {
         return outlasts_cells(input, run) || outlasts<100>(input, run);
       }},
      {{"more-seconds-than-cells",
        {"the game lasts more than N² seconds", "게임이 N²초보다 오래 이어질 때"},
        {"The snake can pass a cell many times, so N² bounds neither the time nor the moves.",
         "뱀은 같은 칸을 여러 번 지날 수 있으므로 시간이나 이동 횟수가 N²을 넘을 수 있습니다."}},
       outlasts_cells},
      {{"over-100-seconds",
        {"the game lasts more than 100 seconds", "게임이 100초보다 오래 이어질 때"},
        longest},
       outlasts<100>},
      // Not 1,000: Python's default recursion limit strikes a few seconds before that.
      {{"over-900-seconds",
        {"the game lasts more than 900 seconds", "게임이 900초보다 오래 이어질 때"},
        longest},
       outlasts<900>},
      {{"latest-turn",
        {"a turn is set for second 10,000", "X가 10,000인 방향 전환이 있을 때"},
        {"An array indexed by X needs 10,001 places.",
         "X를 인덱스로 쓰는 배열은 10,001칸이 필요합니다."}},
       [](const Input& input, const Run&) {
         return last_turn_second(input) == contest_limits.second;
       }},
      {{"most-turns",
        {"there are 100 turns", "방향 전환이 100개일 때"},
        {"Check the size of the array of turns, and any look at the one after the last.",
         "방향 전환 배열의 크기와, 마지막 다음 원소를 읽는 부분이 없는지 확인하세요."}},
       [](const Input& input, const Run&) {
         return std::ssize(input.turns) == contest_limits.turns;
       }},
      {{"largest-board",
        {"N is 100", "N이 100일 때"},
        {"Cells counted from 1 need 101 places a side, and 102 with a border.",
         "칸을 1부터 세면 배열이 101칸, 테두리까지 두면 102칸 필요합니다."}},
       [](const Input& input, const Run&) { return input.size == contest_limits.size; }},
  };
}

}  // namespace

const std::vector<Detector<Input, Run>>& detectors() {
  static const auto all =
      concatenated({apple_detectors(), collision_detectors(), turn_detectors(), limit_detectors()});
  return all;
}

}  // namespace whywrong::snake
