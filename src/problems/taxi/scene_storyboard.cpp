#include "problems/taxi/scene_storyboard.hpp"

#include <algorithm>
#include <utility>

#include "problems/taxi/scene.hpp"
#include "problems/taxi/scene_pieces.hpp"

namespace whywrong::taxi {
namespace {

constexpr std::size_t most_named_passengers = 3;

Text in_figures(const std::string& figures) {
  return {figures, figures};
}

/// "a: 4, b: 4, c: 7, …"
Text distance_list(const std::vector<Candidate>& nearest_first) {
  std::vector<Text> parts;
  for (const Candidate& candidate : nearest_first) {
    if (parts.size() == most_named_passengers) return say("{}, …", "{}, …", join(parts, ", "));
    parts.push_back(
        say("{}: {}", "{}: {}", passenger_name(candidate.passenger), candidate.distance));
  }
  return join(parts, ", ");
}

Text choice_caption(const std::vector<Candidate>& tied, const std::string& chosen) {
  std::vector<Text> names;
  names.reserve(tied.size());
  for (const Candidate& one : tied) {
    names.push_back(in_figures(passenger_name(one.passenger) + " " + to_string(one.start)));
  }
  const int distance = tied.front().distance;
  if (tied.size() == 1) {
    return say("Chooses {}, the nearest, {} away.", "가장 가까운 {} 승객을 고릅니다 (거리 {}).",
               names.front(), distance);
  }
  const Text who = tied.size() <= most_named_passengers
                       ? join(names, ", ")
                       : say("{} passengers", "승객 {}명", tied.size());
  return say("A tie at distance {0}: {1}. Chooses {2}.", "거리 {0} 동률: {1}. {2} 승객을 고릅니다.",
             distance, who, chosen);
}

Text pick_up_caption(const std::string& name, Cell start, int approach) {
  if (approach == 0) {
    return say("Picks up {0} at {1} without moving.", "제자리 {1}에서 {0} 승객을 태웁니다.", name,
               to_string(start));
  }
  return say("Drives {0} and picks up {1} at {2}.", "{0}을 가서 {2}에서 {1} 승객을 태웁니다.",
             Text{counted(approach, "cell"), fmt::format("{}칸", approach)}, name,
             to_string(start));
}

class Storyboard {
 public:
  Storyboard(const Input& input, const Rules& rules, const Run& run)
      : rules_(rules), run_(run), shift_{input, input.taxi, input.fuel} {}

  Track draw() && {
    open();
    for (const Trip& trip : run_.trips) {
      choose(trip);
      if (fetch(trip)) carry(trip);
    }
    if (run_.ending == Ending::unreachable_passenger && track_.frames.back().event != Event::end) {
      find_nobody();
    }
    track_.frames.back().event = Event::end;
    track_.answer = run_.answer;
    return std::move(track_);
  }

 private:
  [[nodiscard]] const Passenger& passenger_of(const Trip& trip) const {
    return shift_.input.passengers[trip.passenger];
  }
  [[nodiscard]] bool ends_in(const Trip& trip, Ending ending) const {
    return &trip == &run_.trips.back() && run_.ending == ending;
  }

  void open() {
    track_.bring_on(wall_piece(shift_.input));
    for (std::size_t index = 0; index < shift_.input.passengers.size(); ++index) {
      shift_.waiting.push_back(index);
      tokens_.push_back(track_.bring_on(passenger_piece(shift_.input, index)));
      goals_.push_back(track_.bring_on(destination_piece(shift_.input, index)));
    }
    add_frame(say("The taxi starts at {} with {} fuel.", "택시가 {}에서 출발합니다 (연료 {}).",
                  to_string(shift_.taxi), shift_.fuel),
              Event::none);
  }

  void choose(const Trip& trip) {
    const Roads roads(shift_.input, shift_.taxi);
    std::vector<Candidate> nearest = rules_.candidates(shift_, roads);
    std::ranges::stable_sort(nearest, {}, &Candidate::distance);
    distances_ = distance_list(nearest);

    const int least = nearest.front().distance;
    const bool by_road = std::ranges::all_of(nearest, [&roads](const Candidate& one) {
      return roads.distance_to(one.start) == one.distance;
    });
    if (by_road) track_.flash(distance_piece(roads, least));
    std::erase_if(nearest, [least](const Candidate& one) { return one.distance > least; });
    track_.flash({Figure::halo, {passenger_of(trip).start}});
    add_frame(choice_caption(nearest, passenger_name(trip.passenger)), Event::choice);
  }

  bool fetch(const Trip& trip) {
    const std::string name = passenger_name(trip.passenger);
    const Passenger& passenger = passenger_of(trip);
    if (!trip.approach) {
      fail(passenger.start,
           say("Finds no road to {}.", "{} 승객에게 가는 길을 찾지 못합니다.", name));
      return false;
    }
    const bool dry = ends_in(trip, Ending::dry_on_approach);
    if (!drive(passenger.start, *trip.approach, dry)) return false;

    std::erase(shift_.waiting, trip.passenger);
    track_.take_off(tokens_[trip.passenger]);
    // The newest piece shows where several share a cell, and this is the one that matters now.
    track_.take_off(goals_[trip.passenger]);
    goals_[trip.passenger] = track_.bring_on(destination_piece(shift_.input, trip.passenger));
    track_.flash({Figure::halo, {passenger.destination}});
    aboard_ = say("{}, bound for {}", "{}, 목적지 {}", name, to_string(passenger.destination));
    add_frame(pick_up_caption(name, passenger.start, *trip.approach), Event::none);
    return true;
  }

  void carry(const Trip& trip) {
    const Cell destination = passenger_of(trip).destination;
    if (!trip.ride) {
      fail(destination, say("Finds no way to the destination {}.",
                            "목적지 {}까지 가는 길을 찾지 못합니다.", to_string(destination)));
      return;
    }
    if (!drive(destination, *trip.ride, ends_in(trip, Ending::dry_on_ride))) return;

    book(trip.refund < 0 ? '-' : '+', trip.refund);
    track_.take_off(goals_[trip.passenger]);
    aboard_ = {};
    ++delivered_;
    add_frame(say("Delivers {0} to {1} in a ride of {2}, and gains {3}.",
                  "{2}칸을 가서 {1}에 {0} 승객을 내려 줍니다 (연료 {3} 충전).",
                  passenger_name(trip.passenger), to_string(destination), *trip.ride, trip.refund),
              Event::gain);
  }

  /// Gives false, having added the last frame, if the rules found the taxi `dry` on this leg.
  bool drive(Cell target, int length, bool dry) {
    Piece way = way_piece(shift_.input, shift_.taxi, target, length);
    const std::int64_t fuel = shift_.fuel;
    if (dry && fuel < length) {
      way.cells.resize(way.figure == Figure::route ? std::max<std::int64_t>(fuel, 0) + 1 : 1);
    }
    shift_.taxi = way.cells.back();
    track_.flash(std::move(way));
    book(length < 0 ? '+' : '-', -length);
    if (!dry) return true;

    fail(target, fuel < length ? say("Runs dry: {} is {} away, and the fuel is {}.",
                                     "연료가 바닥납니다: {}까지 {}칸인데 연료는 {}뿐입니다.",
                                     to_string(target), length, fuel)
                               : say("Reaches {} with {} fuel, and takes that for failure.",
                                     "{}에 도착했지만 남은 연료({}) 때문에 실패로 봅니다.",
                                     to_string(target), shift_.fuel));
    return false;
  }

  void book(char sign, std::int64_t change) {
    if (account_.empty()) account_ = std::to_string(shift_.fuel);
    account_ += fmt::format(" {} {}", sign, std::abs(change));
    shift_.fuel += change;
  }

  void find_nobody() {
    Piece stranded{Figure::halo};
    for (const std::size_t index : shift_.waiting) {
      stranded.cells.push_back(shift_.input.passengers[index].start);
    }
    track_.flash(std::move(stranded));
    const Roads roads(shift_.input, shift_.taxi);
    track_.flash(distance_piece(roads, *roads.distance_to(roads.reached().back())));
    add_frame(say("Finds nobody in reach, with {} still waiting.",
                  "{}명이 기다리지만 갈 수 있는 승객을 찾지 못합니다.", shift_.waiting.size()),
              Event::end);
  }

  void fail(Cell where, Text caption) {
    track_.flash({Figure::crash, {where}});
    add_frame(std::move(caption), Event::end);
  }

  void add_frame(Text caption, Event event) {
    if (!account_.empty()) account_ += " = ";
    track_.frames.push_back({
        .caption = std::move(caption),
        .facts = {in_figures(std::exchange(account_, {}) + std::to_string(shift_.fuel)),
                  std::exchange(distances_, {}), aboard_,
                  say("{} of {}", "{} / {}", delivered_, tokens_.size())},
        .actor = shift_.taxi,
        .event = event,
    });
  }

  const Rules& rules_;
  const Run& run_;
  Shift shift_;
  Track track_;
  std::vector<std::size_t> tokens_;  ///< The piece of each passenger,
  std::vector<std::size_t> goals_;   ///< and of their destination.
  std::string account_;              ///< The sum that leads to the fuel of the next frame.
  Text distances_;
  Text aboard_;
  int delivered_ = 0;
};

}  // namespace

Track storyboard(const Input& input, const Rules& rules, const Run& run) {
  return Storyboard(input, rules, run).draw();
}

}  // namespace whywrong::taxi
