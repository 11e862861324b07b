#include "problems/taxi/shapes.hpp"

#include <algorithm>
#include <array>

#include "problems/taxi/fuel.hpp"
#include "problems/taxi/input.hpp"
#include "problems/taxi/roads.hpp"
#include "problems/taxi/town.hpp"
#include "problems/taxi/twists.hpp"

namespace whywrong::taxi {
namespace {

constexpr ScaleRanges map_sizes = {{{2, 3}, {3, 6}, {6, 11}, {20, 20}}};
constexpr ScaleRanges passenger_counts = {{{1, 2}, {1, 4}, {2, 7}, {1, 5}}};

Input fuelled(Input input, Random& random, Tank tank) {
  random.shuffle(input.passengers);
  input.fuel = fuel_for(input, random, tank);
  return input;
}

/// Often adds a second situation, since faults hide where two meet, and fills the tank.
Input crossed(Input input, Random& random, Scale scale) {
  constexpr std::array twists = {start_on_passenger, share_destination, end_on_start,
                                 stand_in_the_way,   ride_to_farthest,  add_opening_ride,
                                 add_opening_ride};
  if (scale != Scale::tiny && random.percent(35)) random.pick(twists)(input, random);
  const Tank tank = any_tank(random);
  return fuelled(std::move(input), random, tank);
}

Input any_map(Random& random, Scale scale) {
  const int size = at_scale(random, scale, map_sizes);
  if (random.percent(10)) return maze(random, size);
  return scattered_walls(random, size, random.pick(std::array{0, 0, 10, 20, 30}));
}

Input peopled(Input input, Random& random, Scale scale, int least = 1) {
  add_passengers(input, random, std::max(least, at_scale(random, scale, passenger_counts)));
  return input;
}

Input any_town(Random& random, Scale scale) {
  return crossed(peopled(any_map(random, scale), random, scale), random, scale);
}

template <void (*twist)(Input&, Random&), int least_passengers = 1>
Input twisted(Random& random, Scale scale) {
  Input input = peopled(any_map(random, scale), random, scale, least_passengers);
  twist(input, random);
  return crossed(std::move(input), random, scale);
}

template <Tank tank>
Input with_tank(Random& random, Scale scale) {
  return fuelled(any_town(random, scale), random, tank);
}

/// Draws maps until `add` finds room for its tie, and keeps the other passengers behind it.
template <class Add>
Input around_tie(Random& random, Scale scale, Add add) {
  while (true) {
    Input input = any_map(random, scale);
    const int distance = add(input);
    if (distance == 0) continue;
    if (scale != Scale::tiny) add_passengers(input, random, random.between(0, 2), distance);
    return crossed(std::move(input), random, scale);
  }
}

Input tied(Random& random, Scale scale) {
  return around_tie(random, scale, [&random](Input& input) { return add_tie(input, random); });
}

Input tied_against_search(Random& random, Scale scale) {
  std::array order = tempting_order;
  if (random.percent(25)) random.shuffle(order);
  Input tie = around_tie(random, scale,
                         [&](Input& input) { return add_tie_against(input, random, order); });
  // Transposed, it tells comparing columns first from the order of search that looks like it.
  if (random.percent(25)) transpose(tie);
  return tie;
}

// Whoever seems nearest through the walls should not be nearest by road.
Input walled(Random& random, Scale scale) {
  const int size = std::max(3, at_scale(random, scale, map_sizes));
  Input input = random.percent(50) ? maze(random, size) : scattered_walls(random, size, 30);
  const Roads roads(input, input.taxi);
  const auto extra = [&](Cell cell) {
    return roads.distance_to(cell).value_or(0) - manhattan(input.taxi, cell);
  };
  const Cell behind_wall = std::ranges::max(roads.reached(), {}, extra);
  if (extra(behind_wall) > 0) input.passengers.push_back({behind_wall, input.taxi});
  const int others = scale == Scale::tiny ? 1 : at_scale(random, scale, passenger_counts);
  add_passengers(input, random, others, manhattan(input.taxi, behind_wall));
  return crossed(std::move(input), random, scale);
}

Input corridors(Random& random, Scale scale) {
  const int size = at_scale(random, scale, map_sizes);
  Input input = random.percent(50) ? maze(random, size) : winding_road(random, size);
  input = peopled(std::move(input), random, scale);
  ride_to_farthest(input, random);
  stand_in_the_way(input, random);
  return crossed(std::move(input), random, scale);
}

Input far_away(Random& random, Scale scale) {
  Input input = any_map(random, scale);
  add_passengers(input, random, random.between(1, 2), Roads(input, input.taxi).farthest());
  return crossed(std::move(input), random, scale);
}

// Passengers on any roads, in reach or not, and often a taxi that cannot move at all.
Input islands(Random& random, Scale scale) {
  const int size = at_scale(random, scale, map_sizes);
  Input input = peopled(scattered_walls(random, size, 0), random, scale);
  const Passenger& first = input.passengers.front();
  input.taxi = random.pick(std::array{input.taxi, first.start, first.start, first.destination});

  const bool walled_in = random.percent(60);
  for (Ground& ground : input.ground) {
    if (random.percent(walled_in ? 10 : 45)) ground = Ground::wall;
  }
  for (const Direction way : directions) {
    const Cell beside = neighbour(input.taxi, way);
    if (walled_in && is_road(input, beside)) input.ground[input.index(beside)] = Ground::wall;
  }
  clear_places(input);
  return fuelled(std::move(input), random,
                 random.pick(std::array{Tank::close, Tank::ample, Tank::most}));
}

Input crowded(Random& random, Scale scale) {
  constexpr ScaleRanges crowded_sizes = {{{2, 2}, {2, 4}, {4, 6}, {7, 9}}};
  const int size = at_scale(random, scale, crowded_sizes);
  Input input = scattered_walls(random, size, random.percent(60) ? 0 : 15);
  add_passengers(input, random,
                 random.percent(40) ? size * size : random.between(size, size * size));
  return crossed(std::move(input), random, scale);
}

// The last row and the last column are where an array that is one too small shows.
Input last_corner(Random& random, Scale /*scale*/) {
  constexpr Cell corner = {contest_limits.size, contest_limits.size};
  Input input = scattered_walls(random, contest_limits.size, random.between(0, 10));
  add_passengers(input, random, random.between(1, 2));
  input.ground[input.index(corner)] = Ground::road;
  if (input.passengers.front().start != corner) input.passengers.front().destination = corner;
  add_opening_ride(input, random);
  return crossed(std::move(input), random, Scale::tiny);
}

/// A passenger on every road. With `longest_rides` each is bound for the farthest cell.
Input filled(Input input, Random& random, bool longest_rides) {
  add_passengers(input, random, contest_limits.passengers);
  for (Passenger& passenger : input.passengers) {
    if (longest_rides) passenger.destination = Roads(input, passenger.start).reached().back();
  }
  return fuelled(std::move(input), random, random.percent(70) ? Tank::most : Tank::exact);
}

Input full_board(Random& random, Scale /*scale*/) {
  return filled(scattered_walls(random, contest_limits.size, 0), random, false);
}

Input full_board_far_rides(Random& random, Scale /*scale*/) {
  return filled(scattered_walls(random, contest_limits.size, 0), random, true);
}

Input full_maze(Random& random, Scale /*scale*/) {
  return filled(maze(random, contest_limits.size), random, false);
}

Input full_winding_road(Random& random, Scale /*scale*/) {
  return filled(winding_road(random, contest_limits.size), random, true);
}

}  // namespace

const std::vector<Recipe<Input>>& recipes() {
  static const std::vector<Recipe<Input>> all = {
      {{"random",
        {"a few passengers among scattered walls", "흩어진 벽 사이에 승객이 몇 명 있는 입력"}},
       any_town,
       4,
       {"all-delivered", "several-passengers", "most-fuel"}},
      {{"tie",
        {"two to four passengers at one distance", "승객 두 명에서 네 명이 같은 거리에 있는 입력"}},
       tied,
       6,
       {"tie", "tie-in-one-row", "tie-across-rows"}},
      {{"hard-tie",
        {"a tie that the order of a search gets wrong",
         "탐색 순서에 맡기면 틀리는, 거리가 같은 승객"}},
       tied_against_search,
       7,
       {"tie-against-search-order"}},
      {{"own-cell", {"the taxi starts on a passenger", "택시가 승객이 있는 칸에서 출발하는 입력"}},
       twisted<start_on_passenger>,
       2,
       {"own-cell"}},
      {{"exact-fuel", {"just enough fuel", "연료가 딱 맞는 입력"}},
       with_tank<Tank::exact>,
       3,
       {"exact-fuel"}},
      {{"one-short", {"one fuel too little", "연료가 1 모자란 입력"}},
       with_tank<Tank::one_short>,
       2,
       {"one-fuel-short", "dry-on-ride"}},
      {{"dry",
        {"the fuel runs out just before a pick-up or a destination",
         "승객이나 목적지를 바로 앞에 두고 연료가 바닥나는 입력"}},
       with_tank<Tank::dry_somewhere>,
       1,
       {"dry-on-approach"}},
      {{"unreachable-passenger", {"a passenger is walled off", "승객이 벽에 갇힌 입력"}},
       twisted<cut_off_passenger>,
       2,
       {"unreachable-passenger"}},
      {{"unreachable-destination", {"a destination is walled off", "목적지가 벽에 갇힌 입력"}},
       twisted<cut_off_destination>,
       3,
       {"unreachable-destination"}},
      {{"islands",
        {"walls cut the map apart, or shut the taxi in",
         "벽이 지도를 조각내거나 택시를 가두는 입력"}},
       islands,
       3,
       {"taxi-walled-in"}},
      {{"shared-destination", {"two passengers go to one cell", "두 승객의 목적지가 같은 입력"}},
       twisted<share_destination, 2>,
       2,
       {"shared-destination"}},
      {{"destination-on-start",
        {"a ride ends where another passenger starts", "목적지가 다른 승객의 출발지인 입력"}},
       twisted<end_on_start, 2>,
       2,
       {"destination-on-start", "own-cell-after-ride"}},
      {{"detour",
        {"the passenger who seems nearest is behind a wall",
         "가까워 보이는 승객이 벽 너머에 있는 입력"}},
       walled,
       4,
       {"detour"}},
      {{"corridors",
        {"long narrow roads with passengers in the way",
         "길고 좁은 길 중간에 승객이 서 있는 입력"}},
       corridors,
       2,
       {"passes-passenger", "long-way", "pick-up-in-bottleneck"}},
      {{"farthest",
        {"the nearest passenger is on the farthest cell",
         "가장 가까운 승객이 가장 먼 칸에 있는 입력"}},
       far_away,
       2,
       {"farthest-cell", "farthest-pick-up"}},
      {{"crowd",
        {"a small map with passengers on most cells", "작은 지도의 칸 대부분에 승객이 있는 입력"}},
       crowded,
       2,
       {"more-passengers-than-rows"}},
      {{"last-corner", {"a ride to (20,20)", "(20,20)까지 데려다주는 입력"}},
       last_corner,
       1,
       {"largest-board"}},
      {{"full-board", {"400 passengers on an open map", "벽 없는 지도에 승객이 400명인 입력"}},
       full_board},
      {{"far-rides",
        {"400 passengers, each bound for the farthest corner",
         "승객 400명이 저마다 가장 먼 구석으로 가는 입력"}},
       full_board_far_rides},
      {{"full-maze",
        {"the largest maze with a passenger on every road",
         "가장 큰 미로의 모든 빈칸에 승객이 있는 입력"}},
       full_maze},
      {{"winding-road",
        {"one winding road full of passengers, with rides of up to 209 moves",
         "승객으로 가득한 구불구불한 외길을 209칸까지 달리는 입력"}},
       full_winding_road},
  };
  return all;
}

}  // namespace whywrong::taxi
