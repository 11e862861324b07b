#include <gmock/gmock.h>

#include "problems/builtin_testing.hpp"
#include "problems/taxi/fuel.hpp"
#include "problems/taxi/simulator.hpp"
#include "problems/taxi/town.hpp"

namespace whywrong::taxi {
namespace {

using builtin_testing::Ids;
using testing::HasSubstr;

const builtin_testing::Asker ask{"taxi"};
const std::string hard_tie = "3 2 6 / 0 0 0 / 1 0 0 / 0 0 0 / 1 1 / 3 3 3 2 / 3 1 3 3";
const std::string in_the_way = "2 2 2 / 0 1 / 0 0 / 1 1 / 2 1 1 1 / 1 1 2 2";

std::vector<Input> planned_inputs() {
  std::vector<Input> inputs;
  for (const Case& each : builtin_testing::first_cases(*find_builtin("taxi"), 1, 400)) {
    if (!each.heavy) inputs.push_back(parse(each.input));
  }
  return inputs;
}

TEST(TaxiSituations, AreExactlyThoseOfTheRun) {
  EXPECT_EQ(
      ask.situations(hard_tie),
      (Ids{"tie", "tie-in-one-row", "tie-against-search-order", "own-cell", "own-cell-after-ride",
           "farthest-cell", "farthest-pick-up", "pick-up-in-bottleneck", "several-passengers",
           "all-delivered", "exact-fuel", "destination-on-start", "detour"}));
  EXPECT_EQ(ask.situations("2 1 1 / 0 1 / 1 0 / 1 1 / 2 2 1 1"),
            (Ids{"unreachable-passenger", "taxi-walled-in"}));
  EXPECT_EQ(ask.situations("3 1 1 / 0 0 0 / 0 0 0 / 0 0 0 / 1 1 / 1 2 1 1"),
            (Ids{"one-fuel-short", "dry-on-ride"}));
  EXPECT_EQ(ask.situations("3 1 1 / 0 0 0 / 0 0 0 / 0 0 0 / 1 1 / 1 3 1 1"),
            (Ids{"dry-on-approach"}));
}

TEST(TaxiSituations, CountAPassengerAsPassedOnlyIfNoShortestWayAvoidsThem) {
  EXPECT_TRUE(ask.situations(in_the_way).contains("passes-passenger"));
  EXPECT_FALSE(
      ask.situations("2 2 2 / 0 0 / 0 0 / 1 1 / 2 1 1 1 / 1 1 2 2").contains("passes-passenger"));
}

TEST(TaxiSituations, FindABottleneckOnlyWhereNoFreeCellIsAsFarAsThePickUp) {
  const auto is_bottleneck = [](const std::string& input) {
    return ask.situations(input).contains("pick-up-in-bottleneck");
  };
  EXPECT_TRUE(is_bottleneck("2 1 9 / 0 0 / 1 0 / 1 1 / 1 2 2 2"));
  EXPECT_FALSE(is_bottleneck("2 1 9 / 0 0 / 0 0 / 1 1 / 1 2 2 2"));
  EXPECT_FALSE(is_bottleneck("2 1 9 / 0 0 / 1 0 / 1 1 / 1 1 2 2"));
}

TEST(TaxiMistakes, HaveEveryOrderOfSearchWithTheTemptingOneFirst) {
  const Rulebook& rulebook = builtin_testing::rulebook_of("taxi");
  EXPECT_EQ(find_mistake(rulebook, "tie-by-search-order").variants.size(), 24);
  EXPECT_THAT(title_of(rulebook, "tie-by-search-order").english,
              HasSubstr("(up, left, right, down)"));
  EXPECT_EQ(ask.answer(hard_tie, {"tie-by-search-order:ULRD"}), "4");
  EXPECT_EQ(ask.answer(hard_tie, {"tie-by-search-order:DLUR"}), "5");
}

TEST(TaxiMistakes, DifferFromTheirVariants) {
  const std::string dry_approach = "2 1 1 / 0 0 / 0 0 / 1 1 / 2 2 1 1";
  EXPECT_EQ(ask.answer(dry_approach, {"refund-before-fuel-check"}), "1");
  EXPECT_EQ(ask.answer(dry_approach, {"refund-before-fuel-check:approach-checked"}), "-1");

  EXPECT_EQ(ask.answer("2 1 1 / 0 0 / 0 0 / 1 1 / 1 1 2 1", {"empty-on-arrival-fails:except-last"}),
            "2");
  EXPECT_EQ(ask.answer(in_the_way, {"empty-on-arrival-fails:except-last"}), "-1");

  const std::string shared = "2 2 2 / 0 0 / 0 0 / 2 1 / 2 1 1 1 / 1 2 1 1";
  EXPECT_EQ(ask.answer(shared, {"destination-hides-passenger"}), "-1");
  EXPECT_EQ(ask.answer(shared, {"destination-hides-passenger:sharing-allowed"}), "3");

  const std::string swap = "2 2 1 / 0 0 / 0 0 / 1 1 / 1 1 1 2 / 1 2 1 1";
  EXPECT_EQ(ask.answer(swap, {"passengers-block-the-road"}), "-1");
  EXPECT_EQ(ask.answer(swap, {"passengers-block-the-road:destination-allowed"}), "3");
}

TEST(TaxiMistakes, ShowThroughEachOther) {
  // The blocked ride counts as -1, which leaves 8; the other takes 1 + 1 and gives back 2.
  EXPECT_EQ(ask.answer("2 2 9 / 0 1 / 0 0 / 1 1 / 2 1 1 1 / 1 1 2 2",
                       {"passengers-block-the-road", "unreachable-ride-counted"}),
            "8");
  EXPECT_EQ(ask.answer("2 1 7 / 0 0 / 0 0 / 1 1 / 1 1 2 1",
                       {"own-cell-missed", "unreachable-passenger-ignored"}),
            "7");
}

TEST(TaxiContrast, NamesThePassengersAndTheirCells) {
  EXPECT_EQ(ask.contrast(hard_tie, {"tie-by-search-order"}),
            "Passengers a (3,3) and b (3,1) are both 4 away from the taxi on (1,1). The rules pick "
            "b, in the smaller column, as the rows are equal; the mistake picks a. "
            "So the answer comes out as 4 instead of 5.");
  EXPECT_THAT(ask.contrast(in_the_way, {"passengers-block-the-road"}),
              HasSubstr("never gets there, as passenger a (2,1) is in the way"));
  EXPECT_THAT(ask.contrast("3 2 8 / 0 0 0 / 1 0 1 / 0 0 0 / 3 1 / 1 1 1 3 / 2 2 1 2",
                           {"nearest-ignores-walls"}),
              HasSubstr("picks a (1,1), who is 2 away through the walls but 4 by road"));
}

TEST(TaxiShapes, ReachTheContestsLimits) {
  EXPECT_EQ(parse(ask.generated("full-board")).passengers.size(), 400);
  const taxi::Run run = simulate(parse(ask.generated("winding-road")));
  EXPECT_GE(std::ranges::max(run.trips, {}, &Trip::ride).ride, 200);
}

TEST(TaxiFuel, NeededIsTheLeastThatNeverRunsDry) {
  const auto runs_dry = [](Input input, std::int64_t fuel) {
    input.fuel = fuel;
    const Ending ending = simulate(input).ending;
    return ending == Ending::dry_on_approach || ending == Ending::dry_on_ride;
  };
  for (const Input& input : planned_inputs()) {
    const std::int64_t needed = fuel_needed(input);
    EXPECT_FALSE(runs_dry(input, needed));
    EXPECT_TRUE(needed == 1 || runs_dry(input, needed - 1));
  }
}

TEST(TaxiTown, GetsTheSameMapBackWhenAChangeIsUndone) {
  Random random(1);
  for (const Input& input : planned_inputs()) {
    Input changed = input;
    const Cell place = any_cell(random, input.size + 1);
    insert_lines(changed, place, Ground::wall);
    remove_lines(changed, place, 1);
    flip(changed, &Cell::row);
    transpose(changed);
    flip(changed, &Cell::column);
    transpose(changed);
    ASSERT_EQ(changed, input);
  }
}

}  // namespace
}  // namespace whywrong::taxi
