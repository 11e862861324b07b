#include "problems/taxi/problem.hpp"

#include "problems/builtin.hpp"
#include "problems/taxi/contrast.hpp"
#include "problems/taxi/input.hpp"
#include "problems/taxi/mistakes.hpp"
#include "problems/taxi/nearby.hpp"
#include "problems/taxi/scene.hpp"
#include "problems/taxi/shapes.hpp"
#include "problems/taxi/shrink.hpp"
#include "problems/taxi/situations.hpp"
#include "problems/taxi/solver.hpp"

namespace whywrong::taxi {
namespace {

const Statement& statement() {
  static const Statement only = {
      .name = "taxi",
      .number = 19238,
      .title = {"Taxi", "택시"},
      .rules =
          {"The taxi moves in four directions on an N×N map, one fuel a move, always by a shortest way. It fetches the waiting passenger who is nearest by road, possibly at distance 0; ties go to the smaller row, then the smaller column. It drives that one passenger to the destination and gains twice the fuel of that ride, not of the approach. Running dry on the way fails; arriving with exactly 0 does not. Destinations may coincide with each other and with other starts. The answer is the fuel left after all rides, or -1 if it runs out or anyone cannot be reached or delivered.",
           "택시는 N×N 지도에서 상하좌우로, 늘 최단 경로로 움직이며 한 칸에 연료를 1 씁니다. 기다리는 승객 중 길로 가장 가까운 승객(거리 0 포함)을 태우고, 거리가 같으면 행 번호, 그다음 열 번호가 작은 쪽을 고릅니다. 그 한 명을 목적지에 데려다주면 태우고 이동하며 쓴 연료의 두 배가 충전됩니다. 가는 도중에 연료가 바닥나면 실패이지만, 정확히 0으로 도착하는 것은 괜찮습니다. 목적지는 서로 겹치거나 다른 승객의 출발지와 겹칠 수 있습니다. 모두 데려다준 뒤 남은 연료가 답이고, 연료가 바닥나거나 태우거나 데려다줄 수 없는 승객이 있으면 -1입니다."},
      .input_form =
          {"`N M fuel`; N rows of N cells (0 road, 1 wall); `row column` of the taxi; M lines `row column row column` (start, destination)",
           "`N M 연료`, 지도 N줄(0은 빈칸, 1은 벽), 택시의 `행 열`, 승객 M줄(출발지와 목적지의 `행 열 행 열`)"},
      .contest_limits =
          {"2 ≤ N ≤ 20, 1 ≤ M ≤ N², 1 ≤ fuel ≤ 500,000; taxi, starts and destinations on roads; starts distinct; a start differs from its own destination",
           "2 ≤ N ≤ 20, 1 ≤ M ≤ N², 1 ≤ 연료 ≤ 500,000. 택시, 출발지, 목적지는 모두 빈칸에 있고, 출발지는 서로 다르며 자기 목적지와도 다릅니다"},
      .wide_limits =
          {"N ≤ 2,000, M ≤ 100,000, fuel ≤ 10^15; a ride of length 0; a destination on a wall",
           "N ≤ 2,000, M ≤ 100,000, 연료 ≤ 10^15, 출발지와 같은 목적지, 벽 위의 목적지"},
  };
  return only;
}

std::vector<Input> samples() {
  return {
      parse(
          "6 3 15  0 0 1 0 0 0  0 0 1 0 0 0  0 0 0 0 0 0  0 0 0 0 0 0  0 0 0 0 1 0  0 0 0 1 0 0  6 5  2 2 5 6  5 4 1 6  4 2 3 5"),
      parse(
          "6 3 13  0 0 1 0 0 0  0 0 1 0 0 0  0 0 0 0 0 0  0 0 0 0 0 0  0 0 0 0 1 0  0 0 0 1 0 0  6 5  2 2 5 6  5 4 1 6  4 2 3 5"),
      parse(
          "6 3 100  0 0 1 0 0 0  0 0 1 0 0 0  0 0 0 1 0 0  0 0 0 1 0 0  0 0 0 0 1 0  0 0 0 1 0 0  6 5  2 2 5 6  5 4 1 6  4 2 3 5"),
  };
}

}  // namespace

const Problem& problem() {
  static const Builtin<Input, Rules, Run> only({
      .limits = {.time = std::chrono::seconds(1), .memory_mb = 512},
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

}  // namespace whywrong::taxi
