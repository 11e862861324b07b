#include "problems/ladder/problem.hpp"

#include "problems/builtin.hpp"
#include "problems/ladder/contrast.hpp"
#include "problems/ladder/input.hpp"
#include "problems/ladder/mistakes.hpp"
#include "problems/ladder/nearby.hpp"
#include "problems/ladder/scene.hpp"
#include "problems/ladder/shapes.hpp"
#include "problems/ladder/shrink.hpp"
#include "problems/ladder/situations.hpp"
#include "problems/ladder/solver.hpp"

namespace whywrong::ladder {
namespace {

const Statement& statement() {
  static const Statement only = {
      .name = "ladder",
      .number = 2528,
      .title = {"Ladder", "사다리"},
      .rules =
          {"Each of the N floors of a shaft of width L holds one stick. Direction 0 starts at the left wall and moves right; 1 starts at the right wall and moves left. Sticks move one unit a second and turn round at a wall; one as wide as the shaft stays put. From floor 1, a climber goes up whenever the two sticks share a point, ends included, at whole seconds. Climbing takes no time, so several floors may be climbed at once, at second 0 too. The answer is the earliest second on floor N.",
           "폭이 L인 N개의 층마다 막대가 하나씩 있습니다. 방향이 0이면 왼쪽 벽에서 오른쪽으로, 1이면 오른쪽 벽에서 왼쪽으로 출발합니다. 막대는 1초에 1만큼 움직이다가 벽에 닿으면 되돌아오고, 길이가 L이면 움직이지 않습니다. 1층에서 시작해, 정수 초에 위아래 막대가 끝점을 포함해 한 점이라도 겹치면 올라갑니다. 올라가는 데는 시간이 걸리지 않아 0초에도, 여러 층을 한꺼번에도 오를 수 있습니다. N층에 닿는 가장 이른 초가 답입니다."},
      .input_form = {"`N L`; N lines `length direction`, the lowest floor first",
                     "`N L`, 1층부터 차례로 N줄(`길이 방향`)"},
      .contest_limits = {"1 ≤ N ≤ 3,000, L ≤ 3,000, 1 ≤ length ≤ L; L and every length even",
                         "1 ≤ N ≤ 3,000, L ≤ 3,000, 1 ≤ 길이 ≤ L. L과 모든 길이는 짝수입니다"},
      .wide_limits = {"N ≤ 10^7, L ≤ 10^9, odd values", "N ≤ 10^7, L ≤ 10^9, 홀수인 값"},
  };
  return only;
}

std::vector<Input> samples() {
  return {
      parse("4 6  4 1  2 0  4 0  2 1"),
      parse("5 12  4 1  4 0  2 0  2 1  6 0"),
  };
}

}  // namespace

const Problem& problem() {
  static const Builtin<Input, Rules, Run> only({
      .limits = {.time = std::chrono::seconds(1), .memory_mb = 128},
      .statement = statement,
      .samples = samples,
      .parse = parse,
      .read = read,
      .solve = solve,
      .recipes = recipes,
      .detectors = detectors,
      .models = models,
      .parting = parting,
      .scene = scene,
      .nudge = nudge,
      .reduce = reduce,
  });
  return only;
}

}  // namespace whywrong::ladder
