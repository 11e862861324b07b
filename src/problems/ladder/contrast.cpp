#include "problems/ladder/contrast.hpp"

#include <algorithm>

namespace whywrong::ladder {
namespace {

Text due_climb(const Climb& climb) {
  const int shared =
      std::min(climb.lower.right, climb.upper.right) - std::max(climb.lower.left, climb.upper.left);
  const Text meet =
      shared == 0 ? Text{"touch at one point", "한 점에서 닿으므로"} : Text{"overlap", "겹치므로"};
  return say(
      "At second {0} the sticks of floor {1} ({2} to {3}) and floor {4} ({5} to {6}) {7}, so the climber goes up.",
      "{0}초에 {1}층 막대({2}~{3})와 {4}층 막대({5}~{6})가 {7} 올라갑니다.", climb.second,
      climb.floor, climb.lower.left, climb.lower.right, climb.floor + 1, climb.upper.left,
      climb.upper.right, meet);
}

Text climb_instead(const Run& mistaken, std::size_t index) {
  const std::size_t floor = index + 1;
  if (index < mistaken.climbs.size()) {
    return say("With the mistake the climber stays on floor {} until second {}.",
               "이 실수가 있으면 {}층에서 {}초까지 머뭅니다.", floor,
               mistaken.climbs[index].second);
  }
  if (mistaken.answer) {
    return say("With the mistake the climb is already over on floor {}.",
               "이 실수가 있으면 {}층에서 이미 다 올라왔다고 봅니다.", floor);
  }
  return say("With the mistake the climber never leaves floor {}.",
             "이 실수가 있으면 {}층을 떠나지 못합니다.", floor);
}

}  // namespace

Text parting(const Input& input, const Run& right, const Run& mistaken, const MistakeSet& /*set*/) {
  const auto missed = std::ranges::mismatch(right.climbs, mistaken.climbs).in1;
  if (missed != right.climbs.end()) {
    return say("{} {}", "{} {}", due_climb(*missed), climb_instead(mistaken, missed->floor - 1));
  }
  if (right.answer == mistaken.answer) return {};
  return say(
      "At second {1} the climber is already on floor {0}, the top. With the mistake one more second is counted.",
      "{1}초에 이미 꼭대기인 {0}층에 있습니다. 이 실수가 있으면 시간을 한 번 더 셉니다.",
      input.sticks.size(), right.answer.value_or(0));
}

}  // namespace whywrong::ladder
