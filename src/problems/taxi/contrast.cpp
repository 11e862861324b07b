#include "problems/taxi/contrast.hpp"

#include <algorithm>
#include <span>

#include "problems/model.hpp"
#include "problems/taxi/scene.hpp"

namespace whywrong::taxi {
namespace {

/// The first trip that differs, as the rules and the mistake have it.
struct Fork {
  const Input& input;
  const Trip& due;
  const Trip& made;
  std::span<const Trip> earlier;
  const MistakeSet& set;
};

/// "a (3,1)"
std::string who(const Input& input, std::size_t passenger) {
  return passenger_name(passenger) + " " + to_string(input.passengers[passenger].start);
}

bool is_served(std::span<const Trip> trips, std::size_t passenger) {
  return std::ranges::find(trips, passenger, &Trip::passenger) != trips.end();
}

/// Names someone listed after `passenger` who also uses `cell`, if a mistake makes that matter.
Text also_used(const Input& input, std::size_t passenger, Cell cell, const MistakeSet& set) {
  if (!includes(set, "destination-hides-passenger") &&
      !includes(set, "shared-destination-overwritten"))
    return {};
  for (std::size_t other = passenger + 1; other < input.passengers.size(); ++other) {
    const auto& [start, destination] = input.passengers[other];
    if (start != cell && destination != cell) continue;
    return say(", as {} is also the {} of passenger {}", "{0} 칸이 승객 {2}의 {1}이기도 해서 ",
               to_string(cell),
               start == cell ? Text{"start", "출발지"} : Text{"destination", "목적지"},
               passenger_name(other));
  }
  return {};
}

Text nearest_is(const Input& input, const Trip& due) {
  if (due.approach == 0) {
    return say("Passenger {} waits on the taxi's own cell, and so goes first.",
               "승객 {}의 출발지가 택시가 서 있는 칸이므로 가장 먼저 태웁니다.",
               who(input, due.passenger));
  }
  return say("From {} the nearest passenger by road is {}, {} away.",
             "{} 칸에서 길로 가장 가까운 승객은 {}이고 거리는 {}입니다.", to_string(due.from),
             who(input, due.passenger), due.approach.value_or(0));
}

Text overlooked(const Input& input, const Trip& due, const MistakeSet& set) {
  const Cell start = input.passengers[due.passenger].start;
  return say("{} With the mistake that passenger is not seen{}.",
             "{} 이 실수가 있으면 {}이 승객을 보지 못합니다.", nearest_is(input, due),
             also_used(input, due.passenger, start, set));
}

Text pick_apart(const Fork& fork) {
  const auto& [input, due, made, earlier, set] = fork;
  const Cell start = input.passengers[made.passenger].start;
  const Cell due_start = input.passengers[due.passenger].start;
  const std::optional<int> distance = Roads(input, due.from).distance_to(start);
  if (due.approach == 0 || !also_used(input, due.passenger, due_start, set).empty()) {
    return overlooked(input, due, set);
  }
  const int straight = manhattan(due.from, start);
  const bool through_walls = includes(set, "nearest-ignores-walls") && straight < distance;
  if (distance == due.approach && !through_walls) {
    const Text line = start.row == due_start.row
                          ? Text{"column, as the rows are equal", "행이 같으므로 열"}
                          : Text{"row", "행"};
    return say(
        "Passengers {0} and {1} are both {2} away from the taxi on {3}. The rules pick {4}, in the smaller {5}; the mistake picks {6}.",
        "{3} 칸의 택시에서 승객 {0}, {1}까지의 거리는 똑같이 {2}입니다. 규칙대로라면 {5} 번호가 작은 {4} 승객을 태우지만, 이 실수가 있으면 {6} 승객을 태웁니다.",
        who(input, std::min(due.passenger, made.passenger)),
        who(input, std::max(due.passenger, made.passenger)), distance.value_or(0),
        to_string(due.from), passenger_name(due.passenger), line, passenger_name(made.passenger));
  }
  const Text by_road = distance ? say("{} by road", "길로는 {}칸 떨어진", *distance)
                                : Text{"out of reach by road", "길로는 갈 수 없는"};
  return say("{0} The mistake picks {1}, who is {2} away through the walls but {3}.",
             "{0} 이 실수가 있으면 벽을 무시하면 {2}칸이지만 {3} {1} 승객을 고릅니다.",
             nearest_is(input, due), who(input, made.passenger), straight, by_road);
}

/// Names a waiting passenger on a shortest way of the ride, if a mistake makes that matter.
Text in_the_way(const Fork& fork) {
  if (!includes(fork.set, "passengers-block-the-road")) return {};
  const Passenger& fare = fork.input.passengers[fork.due.passenger];
  const Roads out(fork.input, fare.start);
  const Roads back(fork.input, fare.destination);
  for (std::size_t other = 0; other < fork.input.passengers.size(); ++other) {
    const Cell cell = fork.input.passengers[other].start;
    const std::optional<int> before = out.distance_to(cell);
    const std::optional<int> after = back.distance_to(cell);
    if (other == fork.due.passenger || is_served(fork.earlier, other)) continue;
    if (!before || !after || *before + *after != fork.due.ride) continue;
    return say(", as passenger {} is in the way", "{} 승객이 길을 막아서 ", who(fork.input, other));
  }
  return {};
}

Text ride_apart(const Fork& fork) {
  const auto& [input, due, made, earlier, set] = fork;
  const std::string destination = to_string(input.passengers[due.passenger].destination);
  if (!due.ride) {
    return say(
        "No road takes passenger {} to {}, so the shift fails. With the mistake the ride counts, with length {}.",
        "{} 승객의 목적지 {} 칸까지 가는 길이 없으므로 실패입니다. 이 실수가 있으면 {}칸을 달려 데려다준 것으로 칩니다.",
        who(input, due.passenger), destination, made.ride.value_or(0));
  }
  Text cause =
      made.ride ? Text{}
                : also_used(input, due.passenger, input.passengers[due.passenger].destination, set);
  if (cause.empty()) cause = in_the_way(fork);
  const Text instead = made.ride ? say("it counts as {}", "{}칸으로 계산합니다", *made.ride)
                                 : Text{"the taxi never gets there", "목적지에 가지 못합니다"};
  return say("The ride of passenger {0} to {1} is {2} long by road. With the mistake {3}{4}.",
             "{0} 승객의 목적지 {1} 칸까지는 길로 {2}칸입니다. 이 실수가 있으면 {4}{3}.",
             who(input, due.passenger), destination, *due.ride, instead, cause);
}

Text fuel_apart(const Fork& fork) {
  const auto& [input, due, made, earlier, set] = fork;
  const int approach = due.approach.value_or(0);
  const int ride = due.ride.value_or(0);
  const Text account =
      say("The tank holds {0}; fetching passenger {1} takes {2} and the ride {3}",
          "연료가 {0}일 때 {1} 승객을 태우러 가는 데 {2}, 데려다주는 데 {3}만큼 쓰므로",
          due.fuel_before, who(input, due.passenger), approach, ride);
  if (due.fuel_after && made.fuel_after) {
    return say("{}, so the refund is {}. With the mistake it is {}.",
               "{} 충전량은 {}입니다. 이 실수가 있으면 충전량이 {}입니다.", account, due.refund,
               made.refund);
  }
  if (due.fuel_after) {
    return say("{}, so the taxi arrives with {}, which is enough. With the mistake that fails.",
               "{} 도착할 때 연료는 {}이고, 실패가 아닙니다. 이 실수가 있으면 실패로 봅니다.",
               account, due.fuel_before - approach - ride);
  }
  if (!made.fuel_after) return {};
  return say("{}, so the taxi runs dry on the way. With the mistake the refund of {} covers that.",
             "{} 도중에 연료가 바닥납니다. 이 실수가 있으면 충전될 연료 {}만큼을 미리 당겨씁니다.",
             account, made.refund);
}

// Empty if the two trips fail alike.
Text trip_apart(const Fork& fork) {
  const auto& [input, due, made, earlier, set] = fork;
  if (due.passenger != made.passenger) return pick_apart(fork);
  if (due.approach != made.approach) {
    return say("{} With the mistake fetching that passenger takes {}.",
               "{} 이 실수가 있으면 태우러 가는 데 연료를 {}만큼 씁니다.", nearest_is(input, due),
               made.approach.value_or(0));
  }
  if (due.approach > due.fuel_before) {
    return say(
        "Passenger {} is {} away and the fuel is {}, so the taxi runs dry. With the mistake it drives on.",
        "{} 승객까지 거리는 {}인데 연료는 {}뿐이라 도중에 바닥납니다. 이 실수가 있으면 그대로 계속 갑니다.",
        who(input, due.passenger), due.approach.value_or(0), due.fuel_before);
  }
  return due.ride == made.ride ? fuel_apart(fork) : ride_apart(fork);
}

// The right run has found no one in reach, and the mistaken one was the same until then.
Text stranded_apart(const Input& input, const Run& right, const Run& mistaken) {
  const bool goes_on = mistaken.trips.size() > right.trips.size();
  std::size_t passenger = goes_on ? mistaken.trips[right.trips.size()].passenger : 0;
  while (is_served(right.trips, passenger)) ++passenger;
  const Text instead = goes_on ? Text{"the taxi sets out all the same", "그래도 태우러 갑니다"}
                               : Text{"the fuel left is printed", "남은 연료를 출력합니다"};
  return say("No road leads to passenger {}, so the shift fails. With the mistake {}.",
             "{} 승객에게 가는 길이 없으므로 실패입니다. 이 실수가 있으면 {}.",
             who(input, passenger), instead);
}

}  // namespace

Text parting(const Input& input, const Run& right, const Run& mistaken, const MistakeSet& set) {
  const auto [due, made] = std::ranges::mismatch(right.trips, mistaken.trips);
  if (due != right.trips.end()) {
    if (made == mistaken.trips.end()) return overlooked(input, *due, set);
    return trip_apart({input, *due, *made, {right.trips.begin(), due}, set});
  }
  const bool same = made == mistaken.trips.end() && right.answer == mistaken.answer;
  return same ? Text{} : stranded_apart(input, right, mistaken);
}

}  // namespace whywrong::taxi
