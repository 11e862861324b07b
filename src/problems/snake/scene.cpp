#include "problems/snake/scene.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "text/error.hpp"

namespace whywrong::snake {
namespace {

constexpr int largest_replayed_board = 1'000;
constexpr int most_replayed_apples = 10'000;
constexpr int longest_replayed_game = 20'000;

Run replayable_run(const Input& input, const Rules& rules) {
  Rules bounded = rules;
  bounded.goes_on = [&rules](const Game& game) {
    if (!rules.goes_on(game)) return false;
    if (game.second < longest_replayed_game) return true;
    throw Refusal(say("too large to replay: the game outlasts the limit of {} seconds",
                      "너무 커서 재생할 수 없습니다: 게임이 한도인 {}초를 넘깁니다",
                      with_commas(longest_replayed_game)));
  };
  return simulate(input, bounded);
}

// Apples that differ part two runs only once the snake meets one of them.
bool moves_alike(Step one, const Step& other) {
  one.apple_gone = other.apple_gone;
  return one == other;
}

/// Turns a run into frames, a second at a time.
class Storyboard {
 public:
  /// `input` is as the run's rules understood it.
  Storyboard(Input input, const Run& run)
      : input_(std::move(input)), run_(run), apple_pieces_(input_.size) {}

  Track draw() && {
    for (const Cell apple : input_.apples) {
      apple_pieces_[apple] = track_.bring_on({Figure::fruit, {apple}});
    }
    for (const Step& step : run_.steps) {
      if (is_last(step) && run_.ending != Ending::called_off) {
        crash(step);
      } else {
        move(step);
      }
    }
    track_.answer = run_.answer;
    return std::move(track_);
  }

 private:
  [[nodiscard]] bool is_last(const Step& step) const { return &step == &run_.steps.back(); }
  [[nodiscard]] std::int64_t second() const { return std::ssize(track_.frames); }

  void move(const Step& step) {
    links_.push_front(track_.bring_on({Figure::link, {step.head}}));
    if (step.apple_gone) track_.take_off(apple_pieces_[step.head]);
    if (step.freed) {
      track_.take_off(links_.back());
      links_.pop_back();
    }
    const Event event = step.ate ? Event::gain : step.turn ? Event::choice : Event::none;
    add_frame(story_of(step), step.head, step.heading, is_last(step) ? Event::end : event);
  }

  void crash(const Step& step) {
    track_.flash({Figure::crash, {step.head}});
    const Text obstacle =
        run_.ending == Ending::hit_tail ? Text{"tail", "꼬리"} : Text{"body", "몸"};
    const Text story = run_.ending == Ending::hit_wall
                           ? Text{"hits the wall", "벽에 부딪힘"}
                           : say("hits its own {0} at {1}", "{1}에서 자기 {0}에 부딪힘", obstacle,
                                 to_string(step.head));
    add_frame(story, track_.frames.back().actor, step.heading, Event::end);
  }

  [[nodiscard]] Text story_of(const Step& step) const {
    const std::string cell = to_string(step.head);
    std::vector<Text> parts = {second() == 0 ? say("starts at {}", "{}에서 출발", cell)
                                             : say("moves to {}", "{} 칸으로 이동", cell)};
    if (step.ate) parts.push_back({"eats the apple", "사과를 먹음"});
    if (step.ate && !step.apple_gone) parts.push_back({"which stays", "사과는 그대로 남음"});
    if (second() > 0 && !step.freed) parts.push_back({"grows", "몸이 길어짐"});
    if (step.turn) parts.push_back(say("turns {}", "{}으로 회전", side_name(*step.turn)));
    if (is_last(step)) parts.push_back({"stops", "게임 종료"});
    return join(parts, ", ");
  }

  void add_frame(const Text& story, Cell head, Direction heading, Event event) {
    track_.frames.push_back({
        .caption = say("Second {}: {}.", "{}초: {}", second(), story),
        .facts = {heading_name(heading), next_turn(), say("{}", "{}", links_.size())},
        .actor = head,
        .facing = heading,
        .event = event,
    });
  }

  [[nodiscard]] Text next_turn() const {
    const auto turn = std::ranges::upper_bound(input_.turns, second(), {}, &Turn::second);
    if (turn == input_.turns.end()) return {"none", "없음"};
    return say("{0} ({1}) after second {2}", "{2}초가 끝나면 {0} ({1})", side_name(turn->side),
               static_cast<char>(turn->side), turn->second);
  }

  static Text side_name(Side side) {
    return heading_name(side == Side::left ? Direction::left : Direction::right);
  }

  static Text heading_name(Direction heading) {
    if (heading == Direction::up) return {"up", "위쪽"};
    if (heading == Direction::down) return {"down", "아래쪽"};
    return heading == Direction::left ? Text{"left", "왼쪽"} : Text{"right", "오른쪽"};
  }

  Input input_;
  const Run& run_;
  Track track_;
  Grid<std::size_t> apple_pieces_;
  std::deque<std::size_t> links_;  ///< The pieces of the body, the head first.
};

}  // namespace

Replay scene(const Input& input, const Rules& mistaken, const Text& mistake) {
  require_replayable({"the board's size N", "보드 크기 N"}, input.size, largest_replayed_board);
  require_replayable({"the number of apples K", "사과 개수 K"}, std::ssize(input.apples),
                     most_replayed_apples);
  const Run right = replayable_run(input, {});
  Replay replay{
      .title = {"Snake", "뱀"},
      .stage = {.rows = input.size, .columns = input.size, .actor = Figure::creature},
      .legend = {{Figure::creature, {"head", "머리"}},
                 {Figure::link, {"body", "몸"}},
                 {Figure::tail, {"tail", "꼬리"}},
                 {Figure::fruit, {"apple", "사과"}},
                 {Figure::crash, {"crash", "충돌"}}},
      .fact_names = {{"Heading", "방향"}, {"Next turn", "다음 회전"}, {"Length", "길이"}},
      .choice_name = {"turn", "회전"},
      .gain_name = {"eating", "사과 먹기"},
      .chain_name = {"Deque", "덱(deque)"},
      .right = Storyboard(input, right).draw(),
  };
  if (mistake.empty()) return replay;

  const Run wrong = replayable_run(input, mistaken);
  Track track = Storyboard(mistaken.understand(input), wrong).draw();
  const auto differing = std::ranges::mismatch(right.steps, wrong.steps, moves_alike).in1;
  const auto parting = parting_of(replay.right, track, differing - right.steps.begin());
  replay.model = {mistake, std::move(track), parting};
  return replay;
}

}  // namespace whywrong::snake
