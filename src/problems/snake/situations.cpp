#include "problems/snake/situations.hpp"

#include <algorithm>
#include <span>

#include "problems/snake/words.hpp"

namespace whywrong::snake {
namespace {

template <class Test>
bool any_step(const Run& run, Test test) {
  return std::any_of(run.steps.begin() + 1, run.steps.end(), test);
}

std::int64_t last_turn_second(const Input& input) {
  return input.turns.empty() ? 0 : input.turns.back().second;
}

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

template <Side side>
bool makes_turn(const Input& /*input*/, const Run& run) {
  return any_step(run, [](const Step& step) { return step.turn == side; });
}

template <Side side>
bool makes_full_circle(const Input& /*input*/, const Run& run) {
  int lead = 0;  // Of `side` over the other, on the best stretch that ends here.
  for (const Step& step : run.steps) {
    if (step.turn) lead = std::max(0, lead + (step.turn == side ? 1 : -1));
    if (lead == std::ssize(directions)) return true;
  }
  return false;
}

bool turns_twice_running(const Input& /*input*/, const Run& run) {
  return std::ranges::adjacent_find(run.steps, [](const Step& before, const Step& step) {
           return before.turn && step.turn;
         }) != run.steps.end();
}

bool outlasts_cells(const Input& input, const Run& run) {
  return run.answer > std::int64_t{input.size} * input.size;
}

bool outlasts_100_seconds(const Input& /*input*/, const Run& run) {
  return run.answer > 100;
}

template <Side side, Direction heading>
Detector<Input, Run> turn_while_heading() {
  const Text turn = name_of(side);
  const Text way = name_of(heading);
  return {
      {fmt::format("{}-turn-heading-{}", turn.english, way.english),
       say("the snake turns {0} while heading {1}", "{1}으로 가다가 {0}으로 돌 때", turn, way),
       say("It must then head {}. Check that one case, or the index's wrap round the list of directions.",
           "그러면 {}을 향해야 합니다. 이 경우의 분기나 방향 인덱스가 배열 끝을 넘어가는 부분을 확인하세요.",
           name_of(turned(heading, side)))},
      [](const Input&, const Run& run) {
        return any_step(run, [](const Step& step) {
          return step.turn == side && step.heading == turned(heading, side);
        });
      }};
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

std::vector<Detector<Input, Run>> turn_detectors() {
  return {
      {{"left-turn",
        {"the snake turns left", "왼쪽으로 돌 때"},
        {"An index of -1 stays negative under % in C, C++ and Java: add 3 in place of subtracting 1.",
         "C, C++, Java에서는 -1 % 4가 음수입니다. 1을 빼는 대신 3을 더하세요."}},
       makes_turn<Side::left>},
      {{"right-turn",
        {"the snake turns right", "오른쪽으로 돌 때"},
        {"A right turn is written D, not R.", "오른쪽 회전은 R이 아니라 D로 주어집니다."}},
       makes_turn<Side::right>},
      {{"full-left-circle",
        {"the snake turns a full circle to the left", "왼쪽으로 한 바퀴를 다 돌 때"},
        {"Check that the direction's index wraps round below 0, every time.",
         "방향 인덱스가 0보다 작아질 때마다 제대로 되돌리는지 확인하세요."}},
       makes_full_circle<Side::left>},
      {{"full-right-circle",
        {"the snake turns a full circle to the right", "오른쪽으로 한 바퀴를 다 돌 때"},
        {"Check that the direction's index wraps round past 3, every time.",
         "방향 인덱스가 3을 넘을 때마다 제대로 되돌리는지 확인하세요."}},
       makes_full_circle<Side::right>},
      turn_while_heading<Side::left, Direction::up>(),
      turn_while_heading<Side::left, Direction::right>(),
      turn_while_heading<Side::left, Direction::down>(),
      turn_while_heading<Side::left, Direction::left>(),
      turn_while_heading<Side::right, Direction::up>(),
      turn_while_heading<Side::right, Direction::right>(),
      turn_while_heading<Side::right, Direction::down>(),
      turn_while_heading<Side::right, Direction::left>(),
      {{"turns-twice-running",
        {"the snake turns in two seconds running", "두 초 연속으로 방향을 바꿀 때"},
        {"The next turn must be ready in the second after one is made.",
         "방향을 바꾼 바로 다음 초에도 다음 방향 전환을 확인해야 합니다."}},
       turns_twice_running},
      {{"outlives-turns",
        {"the snake survives its last turn", "마지막 방향 전환 뒤에도 뱀이 살아 있을 때"},
        {"It goes straight on from there; do not stop, and do not read past the last turn.",
         "그 뒤로는 계속 직진합니다. 멈추거나 방향 전환 목록의 끝을 넘어 읽으면 안 됩니다."}},
       [](const Input& input, const Run& run) { return run.answer > last_turn_second(input); }},
      {{"dies-with-turns-left",
        {"the game ends before the last turn", "방향 전환이 남은 채로 게임이 끝날 때"},
        {"A collision must end every loop, and X may be as large as 10,000.",
         "부딪히면 바깥 반복문까지 모두 끝내야 하고, X는 10,000까지 커질 수 있습니다."}},
       [](const Input& input, const Run& run) { return run.answer <= last_turn_second(input); }},
  };
}

std::vector<Detector<Input, Run>> limit_detectors() {
  const Text longest = {
      "A game can last 10,000 seconds: look for a loop or an array that allows fewer.",
      "게임은 10,000초까지 이어질 수 있습니다. 그보다 작게 잡은 반복 횟수나 배열이 없는지 보세요."};
  return {
      {{"long-game",
        {"the game lasts more than N² or more than 100 seconds",
         "게임이 N²초나 100초보다 오래 이어질 때"},
        longest},
       [](const Input& input, const Run& run) {
         return outlasts_cells(input, run) || outlasts_100_seconds(input, run);
       }},
      {{"more-seconds-than-cells",
        {"the game lasts more than N² seconds", "게임이 N²초보다 오래 이어질 때"},
        {"The snake can pass a cell many times, so N² bounds neither the time nor the moves.",
         "뱀은 같은 칸을 여러 번 지날 수 있으므로 시간이나 이동 횟수가 N²을 넘을 수 있습니다."}},
       outlasts_cells},
      {{"over-100-seconds",
        {"the game lasts more than 100 seconds", "게임이 100초보다 오래 이어질 때"},
        longest},
       outlasts_100_seconds},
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
