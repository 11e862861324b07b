#include "problems/ladder/situations.hpp"

#include <algorithm>

#include "problems/ladder/input.hpp"

namespace whywrong::ladder {
namespace {

bool strictly_within(Span inner, Span outer) {
  return outer.left < inner.left && inner.right < outer.right;
}

/// Whether the climber had to wait for climb number `index`.
bool waited_for(const Run& run, std::size_t index) {
  return run.climbs[index].second > (index == 0 ? 0 : run.climbs[index - 1].second);
}

std::size_t count_waits(const Run& run) {
  std::size_t waits = 0;
  for (std::size_t index = 0; index < run.climbs.size(); ++index) {
    if (waited_for(run, index)) ++waits;
  }
  return waits;
}

bool touch_only(const Input& /*input*/, const Run& run) {
  return std::ranges::any_of(run.climbs, [](const Climb& climb) {
    return climb.lower.right == climb.upper.left || climb.upper.right == climb.lower.left;
  });
}

bool inside(const Input& /*input*/, const Run& run) {
  return std::ranges::any_of(run.climbs, [](const Climb& climb) {
    return strictly_within(climb.lower, climb.upper) || strictly_within(climb.upper, climb.lower);
  });
}

bool full_width(const Input& input, const Run& /*run*/) {
  return std::ranges::find(input.sticks, input.width, &Stick::length) != input.sticks.end();
}

bool after_bounce(const Input& input, const Run& run) {
  return std::ranges::any_of(run.climbs, [&input](const Climb& climb) {
    const auto has_turned = [&](Span span) {
      const int room = input.width - (span.right - span.left);
      return room > 0 && climb.second > room;
    };
    return has_turned(climb.lower) || has_turned(climb.upper);
  });
}

bool floors_at_once(const Input& /*input*/, const Run& run) {
  return std::ranges::adjacent_find(run.climbs, {}, &Climb::second) != run.climbs.end();
}

bool same_wall(const Input& input, const Run& /*run*/) {
  return std::ranges::adjacent_find(input.sticks, {}, &Stick::start) != input.sticks.end();
}

bool at_floor_limit(const Input& input, const Run& /*run*/) {
  return std::ssize(input.sticks) == contest_limits.floors;
}

}  // namespace

const std::vector<Detector<Input, Run>>& detectors() {
  static const std::vector<Detector<Input, Run>> all = {
      {{"no-wait",
        {"the answer is 0", "답이 0일 때"},
        {"Climbing is allowed at second 0, before any stick moves.",
         "막대가 움직이기 전인 0초에도 올라갈 수 있습니다."}},
       [](const Input&, const Run& run) { return run.answer == 0; }},
      {{"waits",
        {"the climber has to wait", "올라가려면 기다려야 할 때"},
        {"Check how the sticks move and when the clock is counted.",
         "막대를 움직이는 부분과 시간을 세는 시점을 확인하세요."}},
       [](const Input&, const Run& run) { return count_waits(run) > 0; }},
      {{"waits-twice",
        {"the climber waits on two floors or more", "둘 이상의 층에서 기다릴 때"},
        {"All the sticks move all the time, so waits overlap and do not add up.",
         "모든 막대가 동시에 움직이므로 층마다 기다린 시간을 따로 구해 더하면 안 됩니다."}},
       [](const Input&, const Run& run) { return count_waits(run) > 1; }},
      {{"waits-on-first-floor",
        {"the climber waits on floor 1", "1층에서 기다릴 때"},
        {"Check that the loops include the lowest stick.",
         "반복문이 맨 아래 막대를 빠뜨리지 않는지 확인하세요."}},
       [](const Input&, const Run& run) { return !run.climbs.empty() && waited_for(run, 0); }},
      {{"waits-below-top",
        {"the climber waits just below the top floor", "꼭대기 바로 아래층에서 기다릴 때"},
        {"Check that the loops include the top stick.",
         "반복문이 맨 위 막대를 빠뜨리지 않는지 확인하세요."}},
       [](const Input&, const Run& run) {
         return !run.climbs.empty() && waited_for(run, run.climbs.size() - 1);
       }},
      {{"touch-only",
        {"a climb is made where the sticks share just one point",
         "두 막대가 한 점에서만 닿은 채로 올라갈 때"},
        {"Ends count: compare with <=, and let a stick reach to its left end plus its length.",
         "끝점도 겹친 것으로 칩니다. <=로 비교하고, 오른쪽 끝은 왼쪽 끝 + 길이로 두세요."}},
       touch_only},
      {{"inside",
        {"a climb is made where one stick lies strictly within the other",
         "한 막대가 다른 막대 안에 완전히 들어간 채로 올라갈 때"},
        {"Testing only one stick's ends misses this overlap.",
         "한쪽 막대의 끝점만 검사하면 이 경우를 놓칩니다."}},
       inside},
      {{"full-width",
        {"a stick is as wide as the shaft", "길이가 L인 막대가 있을 때"},
        {"That stick never moves: look for a division by L - length, or a step past the wall.",
         "이 막대는 움직이지 않습니다. L - 길이로 나누거나 벽 밖으로 움직이지 않는지 보세요."}},
       full_width},
      {{"after-bounce",
        {"a climb uses a stick that has turned round at a wall",
         "벽에서 되돌아온 막대를 이용해 올라갈 때"},
        {"A stick turns the moment it reaches a wall, without resting or passing it.",
         "막대는 벽에 닿는 즉시, 멈추거나 벽을 넘지 않고 되돌아옵니다."}},
       after_bounce},
      {{"floors-at-once",
        {"several floors are climbed in one second", "같은 초에 여러 층을 올라갈 때"},
        {"Keep climbing until the sticks no longer meet, before the clock moves on.",
         "시간을 늘리기 전에 막대가 겹치지 않을 때까지 계속 올라가야 합니다."}},
       floors_at_once},
      {{"same-wall",
        {"two neighbouring sticks start from the same wall",
         "이웃한 두 막대가 같은 벽에서 출발할 때"},
        {"Such sticks overlap from the start, however short they are.",
         "이런 두 막대는 아무리 짧아도 처음부터 겹쳐 있습니다."}},
       same_wall},
      {{"one-floor",
        {"there is only one floor", "층이 하나뿐일 때"},
        {"The climber starts on the top floor, so the answer is 0.",
         "처음부터 꼭대기에 있으므로 답은 0입니다."}},
       [](const Input& input, const Run&) { return input.sticks.size() == 1; }},
      {{"more-floors-than-width",
        {"N is larger than L", "N이 L보다 클 때"},
        {"Look for an array or a loop that uses L where it needs N.",
         "N을 써야 할 배열 크기나 반복 조건에 L을 쓰지 않았는지 보세요."}},
       [](const Input& input, const Run&) { return std::ssize(input.sticks) > input.width; }},
      {{"largest-board",
        {"N or L is 3,000", "N이나 L이 3,000일 때"},
        {"Check the sizes of arrays, and the work done in each second.",
         "배열의 크기와 매초 하는 일의 양을 확인하세요."}},
       [](const Input& input, const Run& run) {
         return at_floor_limit(input, run) || input.width == contest_limits.width;
       }},
      {{"most-floors",
        {"there are 3,000 floors", "층이 3,000개일 때"},
        {"Floors counted from 1 need 3,001 places, and a recursion goes 3,000 deep.",
         "층을 1부터 세면 배열이 3,001칸 필요하고, 재귀는 3,000단계까지 깊어집니다."}},
       at_floor_limit},
  };
  return all;
}

}  // namespace whywrong::ladder
