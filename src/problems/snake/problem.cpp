#include "problems/snake/problem.hpp"

#include "problems/builtin.hpp"
#include "problems/snake/contrast.hpp"
#include "problems/snake/input.hpp"
#include "problems/snake/mistakes.hpp"
#include "problems/snake/nearby.hpp"
#include "problems/snake/scene.hpp"
#include "problems/snake/shapes.hpp"
#include "problems/snake/shrink.hpp"
#include "problems/snake/situations.hpp"
#include "problems/snake/solver.hpp"

namespace whywrong::snake {
namespace {

const Statement& statement() {
  static const Statement only = {
      .name = "snake",
      .number = 3190,
      .title = {"Snake", "뱀"},
      .rules =
          {"The snake starts on (1,1) of an N×N board, one cell long, heading right. Each second the head moves one cell. If that cell is off the board or part of the snake, its tail included, the game ends in that second. On an apple, the apple goes and the tail stays; otherwise the tail moves up. After second X the snake turns left (L) or right (D), and after the last turn it goes straight on. The answer is the second in which the game ends.",
           "길이가 1인 뱀이 N×N 보드의 (1,1)에서 오른쪽을 향해 출발합니다. 머리는 매초 한 칸 움직이며, 그 칸이 보드 밖이거나 꼬리를 포함한 자기 몸이면 그 초에 게임이 끝납니다. 사과가 있으면 사과는 없어지고 꼬리는 그대로이며, 없으면 꼬리가 한 칸 따라옵니다. X초가 끝나면 왼쪽(L)이나 오른쪽(D)으로 돌고, 마지막 방향 전환 뒤에는 계속 직진합니다. 게임이 끝나는 초가 답입니다."},
      .input_form = {"N; K; K lines `row column` (the apples); L; L lines `X C` (the turns)",
                     "N, K, 사과 K줄(`행 열`), L, 방향 전환 L줄(`X C`)"},
      .contest_limits =
          {"2 ≤ N ≤ 100, 0 ≤ K ≤ 100, 1 ≤ L ≤ 100; apples distinct, none on (1,1); 1 ≤ X ≤ 10,000, strictly rising",
           "2 ≤ N ≤ 100, 0 ≤ K ≤ 100, 1 ≤ L ≤ 100. 사과의 위치는 모두 다르고 (1,1)에는 없습니다. 1 ≤ X ≤ 10,000이며 X는 계속 커집니다"},
      .wide_limits = {"N ≤ 10^9, K ≤ 10^6, 0 ≤ L ≤ 10^6, X ≤ 10^18",
                      "N ≤ 10^9, K ≤ 10^6, 0 ≤ L ≤ 10^6, X ≤ 10^18"},
  };
  return only;
}

std::vector<Input> samples() {
  return {
      parse("6  3  3 4  2 5  5 3  3  3 D  15 L  17 D"),
      parse("10  4  1 2  1 3  1 4  1 5  4  8 D  10 D  11 D  13 L"),
      parse("10  5  1 5  1 3  1 2  1 6  1 7  4  8 D  10 D  11 D  13 L"),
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

}  // namespace whywrong::snake
