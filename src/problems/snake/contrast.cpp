#include "problems/snake/contrast.hpp"

#include <algorithm>

#include "problems/snake/words.hpp"

namespace whywrong::snake {
namespace {

bool is_fatal(const Run& run, std::size_t second) {
  return second + 1 == run.steps.size() && run.ending != Ending::called_off;
}

Text fatal_move(const Run& right) {
  const std::string cell = to_string(right.steps.back().head);
  if (right.ending == Ending::hit_wall) {
    return say("In second {} the head leaves the board at {}, and the game ends.",
               "{}초에 머리가 보드 밖인 {} 칸으로 나가 게임이 끝납니다.", right.answer, cell);
  }
  const Text part =
      right.ending == Ending::hit_tail ? Text{"tail", "꼬리가"} : Text{"body", "몸이"};
  return say("In second {0} the head moves into {1}, where the {2} still lies, and the game ends.",
             "{0}초에 머리가 아직 {2} 있는 {1} 칸에 들어가 게임이 끝납니다.", right.answer, cell,
             part);
}

Text apple_apart(const Run& right, std::size_t second) {
  const Step& step = right.steps[second];
  const std::string cell = to_string(step.head);
  if (step.ate) {
    return say(
        "In second {} the snake eats the apple on {} and grows. With the mistake there is no apple there.",
        "{}초에 뱀이 {} 칸의 사과를 먹고 길어집니다. 이 실수가 있으면 그 칸에 사과가 없습니다.",
        second, cell);
  }
  const auto eaten = std::ranges::find_if(right.steps, [&step](const Step& earlier) {
    return earlier.ate && earlier.head == step.head;
  });
  if (eaten == right.steps.end()) {
    return say(
        "In second {} the head moves into {}, which has no apple. With the mistake the snake finds one there and grows.",
        "{}초에 머리가 들어가는 {} 칸에는 사과가 없습니다. 이 실수가 있으면 거기서 사과를 먹고 길어집니다.",
        second, cell);
  }
  return say(
      "In second {0} the head returns to {1}, whose apple went in second {2}. With the mistake the snake eats it again and grows.",
      "{0}초에 머리가 돌아오는 {1} 칸의 사과는 {2}초에 이미 먹었습니다. 이 실수가 있으면 또 먹고 길어집니다.",
      second, cell, eaten - right.steps.begin());
}

Text course_after(const Step& step) {
  if (!step.turn) return say("keeps heading {}", "계속 {}을 향합니다", name_of(step.heading));
  return say("turns {} to head {}", "{}으로 돌아 {}을 향합니다", name_of(*step.turn),
             name_of(step.heading));
}

Text turn_apart(const Step& right, const Step& mistaken, std::size_t second) {
  const std::string cell = to_string(right.head);
  if (second == 0) {
    return say(
        "The first move is to the right, before any turn. With the mistake the snake first {}.",
        "첫 이동은 방향을 바꾸기 전이므로 오른쪽입니다. 이 실수가 있으면 움직이기도 전에 {}.",
        course_after(mistaken));
  }
  Text moment = say("After second {}, on {},", "{}초가 끝나면 {} 칸에서", second, cell);
  if (right.ate) {
    moment = say("After eating the apple on {1} in second {0},", "{0}초에 {1} 칸의 사과를 먹은 뒤",
                 second, cell);
  }
  return say("{} the snake {}. With the mistake it {}.", "{} 뱀은 {}. 이 실수가 있으면 {}.", moment,
             course_after(right), course_after(mistaken));
}

// Empty if the runs, the same until `second`, are the same in it too.
Text second_apart(const Run& right, const Run& mistaken, std::size_t second) {
  if (second == mistaken.steps.size()) {
    return say(
        "After second {} the snake is still alive on {} and goes on. With the mistake the game stops there.",
        "{}초가 지나도 뱀은 {} 칸에 살아 있고 계속 움직입니다. 이 실수가 있으면 거기서 게임을 끝냅니다.",
        second - 1, to_string(mistaken.steps.back().head));
  }
  if (is_fatal(right, second)) {
    if (!is_fatal(mistaken, second)) {
      return say("{} With the mistake the snake goes on.",
                 "{} 이 실수가 있으면 뱀이 계속 움직입니다.", fatal_move(right));
    }
    if (right.answer == mistaken.answer) return {};
    return say("{} With the mistake that second is not counted.",
               "{} 이 실수가 있으면 그 1초를 세지 않습니다.", fatal_move(right));
  }
  const Step& due = right.steps[second];
  const Step& made = mistaken.steps[second];
  if (due.ate != made.ate) return apple_apart(right, second);
  if (due.freed && !made.freed) {
    return say(
        "In second {} the head finds no apple on {}, so the tail leaves {}. With the mistake the tail stays.",
        "{}초에 머리가 간 {} 칸에 사과가 없으므로 꼬리가 {} 칸을 떠납니다. 이 실수가 있으면 꼬리가 그대로 남습니다.",
        second, to_string(due.head), to_string(*due.freed));
  }
  return due.turn == made.turn ? Text{} : turn_apart(due, made, second);
}

}  // namespace

Text parting(const Input& /*input*/, const Run& right, const Run& mistaken,
             const MistakeSet& /*set*/) {
  for (std::size_t second = 0; second < right.steps.size(); ++second) {
    if (Text apart = second_apart(right, mistaken, second); !apart.empty()) return apart;
  }
  return {};
}

}  // namespace whywrong::snake
