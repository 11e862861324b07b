#include "problems/taxi/scene.hpp"

#include <algorithm>
#include <utility>

#include "problems/taxi/scene_storyboard.hpp"

namespace whywrong::taxi {
namespace {

constexpr int largest_replayed_board = 50;
constexpr int most_replayed_passengers = 500;

// Runs that choose the same passenger for different reasons have not parted yet, so choices are
// compared by their trips. Every other caption states all that happened.
std::size_t frames_alike(const Run& right, const Run& wrong, const Track& first,
                         const Track& second) {
  const std::size_t shared = std::min(first.frames.size(), second.frames.size());
  for (std::size_t frame = 1; frame < shared; ++frame) {
    const Frame& one = first.frames[frame];
    const Frame& other = second.frames[frame];
    const std::size_t trip = frame / frames_a_trip;
    const bool alike = one.event == Event::choice && other.event == Event::choice
                           ? right.trips[trip].passenger == wrong.trips[trip].passenger
                           : one.caption == other.caption;
    if (!alike) return frame;
  }
  return shared;
}

}  // namespace

Replay scene(const Input& input, const Rules& mistaken, const Text& mistake) {
  require_replayable({"the board's size N", "지도 크기 N"}, input.size, largest_replayed_board);
  require_replayable({"the number of passengers M", "승객 수 M"}, std::ssize(input.passengers),
                     most_replayed_passengers);
  const Run right = simulate(input);
  Replay replay{
      .title = {"Taxi", "택시"},
      .stage = {.rows = input.size, .columns = input.size, .actor = Figure::car},
      .legend = {{Figure::car, {"taxi", "택시"}},
                 {Figure::token, {"passenger", "승객"}, "a"},
                 {Figure::goal, {"destination", "목적지"}, "A"},
                 {Figure::block, {"wall", "벽"}},
                 {Figure::measure, {"distance", "거리"}, "1"},
                 {Figure::route, {"route", "경로"}},
                 {Figure::crash, {"failure", "실패"}}},
      .fact_names = {{"Fuel", "연료"},
                     {"Distances", "거리"},
                     {"Aboard", "탑승"},
                     {"Delivered", "완료"}},
      .choice_name = {"choice", "승객 선택"},
      .gain_name = {"delivery", "하차"},
      .right = storyboard(input, {}, right),
  };
  if (mistake.empty()) return replay;

  const Run wrong = simulate(input, mistaken);
  Track track = storyboard(input, mistaken, wrong);
  const std::size_t alike = frames_alike(right, wrong, replay.right, track);
  const auto parting = parting_of(replay.right, track, alike);
  replay.model = {mistake, std::move(track), parting};
  return replay;
}

}  // namespace whywrong::taxi
