// What every problem's scene promises to those who draw it.
#include "problems/replay.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "problems/replay_testing.hpp"
#include "text/input_testing.hpp"

namespace whywrong {
namespace {

using replay_testing::replay_of;

bool is_drawable(Cell cell, const Stage& stage) {
  return cell.row >= 0 && cell.row <= stage.rows + 1 && cell.column >= 0 &&
         cell.column <= stage.columns + 1;
}

void expect_well_formed(const Replay& replay, const Track& track) {
  ASSERT_GE(track.frames.size(), 2U);
  for (const Frame& frame : track.frames) {
    ASSERT_NE(frame.caption.english, frame.caption.korean);
    ASSERT_EQ(frame.facts.size(), replay.fact_names.size());
    ASSERT_EQ(frame.event == Event::end, &frame == &track.frames.back());
    ASSERT_TRUE(is_drawable(frame.actor, replay.stage));
  }
  ASSERT_TRUE(std::ranges::is_sorted(track.pieces, {}, &Piece::enters));
  for (const Piece& piece : track.pieces) {
    ASSERT_LT(piece.enters, track.frames.size());
    ASSERT_LE(piece.enters, piece.leaves);
    for (const Cell cell : piece.cells) ASSERT_TRUE(is_drawable(cell, replay.stage));
  }
}

void expect_true_parting(const Replay& replay) {
  const Model& model = *replay.model;
  ASSERT_TRUE(model.parting || model.track.answer == replay.right.answer);
  const std::size_t alike = model.parting.value_or(replay.moments());
  ASSERT_LE(alike, std::min(replay.right.frames.size(), model.track.frames.size()));
  for (std::size_t moment = 0; moment < alike; ++moment) {
    ASSERT_EQ(replay.right.frames[moment].actor, model.track.frames[moment].actor);
    ASSERT_EQ(replay.right.frames[moment].clock, model.track.frames[moment].clock);
  }
}

MistakeSet every_mistake_of(const Rulebook& rulebook) {
  MistakeSet ids;
  for (const Mistake& mistake : rulebook.mistakes()) {
    ids.push_back(mistake.id);
    for (const Variant& variant : mistake.variants) ids.push_back(mistake.id + ":" + variant.name);
  }
  return ids;
}

void expect_faithful(const std::string& problem, const Case& given, const MistakeSet& mistakes) {
  SCOPED_TRACE(testing::PrintToString(mistakes) + "\n" + given.input);
  const Replay replay = replay_of(problem, given.input, mistakes);
  ASSERT_TRUE(replay.model);
  const auto answer = find_builtin(problem)->rulebook()->answer_with(given.input, mistakes);
  EXPECT_EQ(replay.right.answer, std::stoll(given.answer));
  EXPECT_EQ(replay.model->track.answer,
            answer ? std::optional<std::int64_t>(std::stoll(*answer)) : std::nullopt);
  expect_well_formed(replay, replay.right);
  expect_well_formed(replay, replay.model->track);
  expect_true_parting(replay);
}

class EveryScene : public testing::TestWithParam<std::string> {};

TEST_P(EveryScene, ShowsEachMistakeOnTheKnownInputs) {
  for (const auto& [input, answer] : input_testing::known_answers(GetParam())) {
    for (const std::string& id : every_mistake_of(*find_builtin(GetParam())->rulebook())) {
      expect_faithful(GetParam(), {input, std::to_string(answer)}, {id});
    }
  }
}

TEST_P(EveryScene, ShowsPairsOfMistakesOnGeneratedInputs) {
  const Problem& problem = *find_builtin(GetParam());
  const std::vector<Mistake>& mistakes = problem.rulebook()->mistakes();
  const Plan plan = problem.plan(1);
  Random random(1);
  for (std::size_t index = 0; index < 400; ++index) {
    const Case given = plan.make(index).value();
    if (given.heavy) continue;
    expect_faithful(GetParam(), given, {random.pick(mistakes).id, random.pick(mistakes).id});
  }
}

INSTANTIATE_TEST_SUITE_P(Replay, EveryScene, testing::Values("snake", "ladder", "taxi"));

TEST(Replay, HasNoModelWithoutAMistakeAndOpensAtTheStart) {
  const Replay replay = replay_of("taxi", replay_testing::taxi_tie);
  EXPECT_FALSE(replay.model);
  EXPECT_EQ(replay.opening(), 0U);
}

TEST(Replay, KeepsAPieceFromItsEntranceUntilItIsTakenOff) {
  Track track;
  const std::size_t kept = track.bring_on({Figure::token});
  track.frames.emplace_back();
  track.flash({Figure::block});
  track.frames.emplace_back();
  track.take_off(kept);
  track.frames.emplace_back();

  const Piece* const pieces = track.pieces.data();
  EXPECT_EQ(track.pieces_at(0), std::vector{pieces});
  EXPECT_EQ(track.pieces_at(1), (std::vector{pieces + 1, pieces}));
  EXPECT_TRUE(track.pieces_at(2).empty());
}

}  // namespace
}  // namespace whywrong
