// The situations that concern turns.
#include <algorithm>

#include "problems/snake/situations.hpp"
#include "problems/snake/words.hpp"

namespace whywrong::snake {
namespace {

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

}  // namespace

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

}  // namespace whywrong::snake
