#include "problems/ladder/scene.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace whywrong::ladder {
namespace {

constexpr int most_replayed_floors = 10'000;
constexpr int widest_replayed_shaft = 10'000;
/// A right climber is up within half the width. A mistaken one may take millions of seconds,
/// so after this many only the seconds of its climbs are shown.
constexpr std::int64_t seconds_shown_in_full = widest_replayed_shaft / 2;
/// Of a wait that never ends, enough to see that nothing happens.
constexpr std::int64_t seconds_of_endless_wait = 12;

/// The seconds to show, each with its number of frames: room for the climbs of either run.
using Schedule = std::map<std::int64_t, int>;

/// The last second to show of `run`. An endless one is shown until `right` is over too.
std::int64_t last_second(const Run& run, const Run& right) {
  const std::int64_t last_climb = run.climbs.empty() ? 0 : run.climbs.back().second;
  if (run.answer) return std::max(last_climb, *run.answer);
  return std::max(last_climb, *right.answer) + seconds_of_endless_wait;
}

void make_room(Schedule& schedule, const Run& run, std::int64_t end) {
  Schedule climbs;
  for (const Climb& climb : run.climbs) ++climbs[climb.second];
  for (const auto& [second, count] : climbs) schedule[second] = std::max(schedule[second], count);
  for (std::int64_t second = 0; second <= std::min(end, seconds_shown_in_full); ++second) {
    schedule.try_emplace(second, 1);
  }
  schedule.try_emplace(end, 1);
}

// A stick's way is straight between the walls, so the simulator is asked only at its turns.
Slider slider_of(const Input& input, int floor) {
  Slider slider{.length = input.sticks[floor - 1].length};
  const std::int64_t crossing = input.width - slider.length;
  for (int turn = 0; turn <= (crossing == 0 ? 0 : 2); ++turn) {
    slider.loop.push_back({turn * crossing, span_at(input, floor, turn * crossing).left});
  }
  return slider;
}

/// Turns a run into frames, in step with any other run of the same schedule.
class Storyboard {
 public:
  Storyboard(const Input& input, const Run& run, std::int64_t end)
      : input_(input), run_(run), end_(end) {}

  Track draw(const Schedule& schedule) && {
    add_frame({"The climber starts on floor 1.", "1층에서 출발합니다."}, on_own_stick(),
              Event::none);
    for (const auto& [second, frames] : schedule) {
      second_ = second;
      for (int frame = 0; frame < frames && track_.frames.back().event != Event::end; ++frame) {
        act();
      }
    }
    track_.answer = run_.answer;
    return std::move(track_);
  }

 private:
  [[nodiscard]] int floor() const { return static_cast<int>(climbs_made_) + 1; }
  [[nodiscard]] bool has_floor_above() const { return floor() < std::ssize(input_.sticks); }
  [[nodiscard]] bool is_over() const {
    return climbs_made_ == run_.climbs.size() && second_ == end_;
  }

  void act() {
    if (climbs_made_ < run_.climbs.size() && run_.climbs[climbs_made_].second == second_) {
      climb();
    } else if (is_over()) {
      stop();
    } else {
      tell(wait(), on_own_stick(), Event::none);
    }
  }

  void climb() {
    const Span shared = overlap();
    const Text how = show(shared);
    ++climbs_made_;
    const Text story =
        is_over()
            ? say("{}; climbs to floor {} and is done", "{}. {}층에 올라가 끝납니다", how, floor())
            : say("{}; climbs to floor {}", "{}. {}층으로 올라갑니다", how, floor());
    tell(story, (shared.left + shared.right) / 2, is_over() ? Event::end : Event::gain);
  }

  Text wait() {
    if (!has_floor_above()) return say("stays on floor {}", "{}층에 그대로 있습니다", floor());
    const Span shared = overlap();
    if (shared.left > shared.right) {
      return say("waits on floor {}; the next stick is {} away",
                 "{}층에서 기다립니다. 위 막대와의 거리는 {}입니다", floor(),
                 shared.left - shared.right);
    }
    return say("{}, yet stays on floor {}", "{}. 그런데도 {}층에 머뭅니다", show(shared), floor());
  }

  void stop() {
    tell(run_.answer
             ? say("is done, on floor {}", "{}층에서 끝납니다", floor())
             : say("will wait on floor {} for ever", "{}층에서 영원히 기다리게 됩니다", floor()),
         on_own_stick(), Event::end);
  }

  /// What the climber's stick shares with the one above. The ends are crossed if they are apart.
  [[nodiscard]] Span overlap() const {
    const Span lower = span_at(input_, floor(), second_);
    const Span upper = span_at(input_, floor() + 1, second_);
    return {std::max(lower.left, upper.left), std::min(lower.right, upper.right)};
  }

  Text show(Span shared) {
    track_.flash({Figure::contact, {{floor(), shared.left}, {floor() + 1, shared.right}}});
    if (shared.left == shared.right) {
      return say("the sticks touch at {}", "막대가 {} 지점에서 맞닿습니다", shared.left);
    }
    return say("the sticks share {}..{}", "막대가 {}..{} 구간에서 겹칩니다", shared.left,
               shared.right);
  }

  [[nodiscard]] int on_own_stick() const {
    const Span stick = span_at(input_, floor(), second_);
    return (stick.left + stick.right) / 2;
  }

  void tell(const Text& story, int position, Event event) {
    add_frame(say("Second {}: {}.", "{}초: {}.", second_, story), position, event);
  }

  void add_frame(Text caption, int position, Event event) {
    track_.frames.push_back({
        .caption = std::move(caption),
        .facts = {say("{}", "{}", second_),
                  say("{} of {}", "{} / {}", floor(), input_.sticks.size())},
        .actor = {floor(), position},
        .clock = second_,
        .event = event,
    });
  }

  const Input& input_;
  const Run& run_;
  std::int64_t end_;
  Track track_;
  std::int64_t second_ = 0;
  std::size_t climbs_made_ = 0;
};

Replay without_runs(const Input& input) {
  const int floors = static_cast<int>(input.sticks.size());
  Replay replay{
      .title = {"Ladder", "사다리"},
      .stage = {Stage::Layout::lanes, floors, input.width, Figure::walker},
      .legend = {{Figure::walker, {"climber", "사람"}},
                 {Figure::bar, {"stick", "막대"}},
                 {Figure::contact, {"overlap", "겹치는 구간"}}},
      .fact_names = {{"Second", "시각(초)"}, {"Floor", "층"}},
      .gain_name = {"climb", "올라감"},
  };
  for (int floor = 1; floor <= floors; ++floor) {
    replay.stage.sliders.push_back(slider_of(input, floor));
  }
  return replay;
}

}  // namespace

Replay scene(const Input& input, const Rules& mistaken, const Text& mistake) {
  require_replayable({"the number of floors N", "층 수 N"}, std::ssize(input.sticks),
                     most_replayed_floors);
  require_replayable({"the width L", "너비 L"}, input.width, widest_replayed_shaft);
  const Run right = simulate(input);
  const Run wrong = mistake.empty() ? right : simulate(input, mistaken);
  const std::int64_t right_end = last_second(right, right);
  const std::int64_t wrong_end = last_second(wrong, right);
  Schedule schedule;
  make_room(schedule, right, right_end);
  make_room(schedule, wrong, wrong_end);

  Replay replay = without_runs(input);
  replay.right = Storyboard(input, right, right_end).draw(schedule);
  if (mistake.empty()) return replay;

  Track track = Storyboard(input, wrong, wrong_end).draw(schedule);
  const auto& frames = replay.right.frames;
  const auto differing =
      std::ranges::mismatch(frames, track.frames, {}, &Frame::caption, &Frame::caption).in1;
  const auto parting = parting_of(replay.right, track, differing - frames.begin());
  replay.model = {mistake, std::move(track), parting};
  if (schedule.rbegin()->first >= std::ssize(schedule)) {
    replay.note = {"The mistaken run is long: late seconds in which it only waits are skipped.",
                   "실수 모델의 실행이 길어서, 뒤쪽의 기다리기만 하는 시간은 건너뜁니다."};
  }
  return replay;
}

}  // namespace whywrong::ladder
