// The search, the shrinking and the diagnosis, on pretend programs that need no process.
#include "check/examine.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <functional>
#include <string>
#include <vector>

#include "problems/builtins.hpp"
#include "text/error.hpp"

namespace whywrong::check {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

constexpr std::chrono::milliseconds full_limit = 5s;

const Problem& taxi() {
  return *find_builtin("taxi");
}

bool has(std::string_view input, std::string_view situation_id) {
  const auto& situations = taxi().rulebook()->situations();
  const auto found = std::ranges::find(situations, situation_id, &Situation::id);
  return taxi().rulebook()->situations_of(input).test(found - situations.begin());
}

run::Outcome printing(std::string output) {
  return {.output = std::move(output)};
}

run::Outcome answering(const run::Request& request, const MistakeSet& mistakes = {}) {
  return printing(taxi().rulebook()->answer_with(request.input, mistakes).value() + "\n");
}

struct Settings {
  unsigned jobs = 2;
  std::size_t inputs = 600;
  std::chrono::seconds time = 600s;
};

Finding examined(const Judge::Run& program, Settings settings = {}, Plan plan = taxi().plan(1)) {
  Judge judge(taxi(), program, {.time = full_limit}, settings.jobs);
  plan.size = settings.inputs;
  Finding finding{.problem = &taxi()};
  Listener unheard;
  examine(judge, {plan, settings.time}, finding, unheard);
  finding.worst = judge.worst();
  return finding;
}

std::vector<std::string> situation_ids(const Finding& finding) {
  std::vector<std::string> ids;
  for (const std::size_t situation : finding.diagnosis.needed.value().situations) {
    ids.push_back(taxi().rulebook()->situations()[situation].id);
  }
  return ids;
}

TEST(Examine, PassesARightProgram) {
  const Finding finding = examined([](const run::Request& request) { return answering(request); });
  EXPECT_EQ(finding.verdict, Verdict::passed);
  EXPECT_EQ(finding.search.inputs, 600U);
  EXPECT_TRUE(finding.search.complete);
}

TEST(Examine, NeverPassesOnNoInput) {
  EXPECT_THROW(examined([](const run::Request&) { return printing("0"); }, {.inputs = 0}), Refusal);
}

TEST(Examine, LackOfTimeSparesTheEssentialInputs) {
  const Finding finding =
      examined([](const run::Request& request) { return answering(request); }, {.time = 0s});
  EXPECT_EQ(finding.search.inputs, taxi().plan(1).essential);
  EXPECT_FALSE(finding.search.complete);
}

TEST(Examine, FindsTheSameWhateverTheJobs) {
  const auto program = [](const run::Request& request) {
    return answering(request, {"tie-by-column"});
  };
  const Finding alone = examined(program, {.jobs = 1});
  const Finding together = examined(program, {.jobs = 7});
  EXPECT_EQ(alone.counterexample.value().given.input, together.counterexample.value().given.input);
  EXPECT_EQ(alone.search.failures, together.search.failures);
  EXPECT_THAT(together.diagnosis.named.value().mistakes, ElementsAre("tie-by-column"));
}

TEST(Examine, NamesNothingWhenFailuresFollowNoRule) {
  const Finding finding = examined([](const run::Request& request) {
    const bool unlucky = std::hash<std::string_view>()(request.input) % 10 == 0;
    return unlucky ? printing("-7") : answering(request);
  });
  EXPECT_EQ(finding.verdict, Verdict::wrong_answer);
  EXPECT_FALSE(finding.diagnosis.named);
  EXPECT_FALSE(finding.diagnosis.needed);
}

TEST(Examine, NamesNoMistakeThatFitsOnlyNearlyEveryInput) {
  const Finding finding = examined([](const run::Request& request) {
    return has(request.input, "passes-passenger") ? printing("-7")
                                                  : answering(request, {"tie-by-column"});
  });
  EXPECT_FALSE(finding.diagnosis.named);
}

TEST(Examine, FindsTheSituationThatFailuresNeed) {
  const Finding finding = examined([](const run::Request& request) {
    return has(request.input, "shared-destination") ? printing("-7") : answering(request);
  });
  EXPECT_THAT(situation_ids(finding), ElementsAre("shared-destination"));
  EXPECT_FALSE(finding.diagnosis.second);
}

TEST(Examine, ShowsAnInputForEachOfTwoFaults) {
  const Finding finding = examined([](const run::Request& request) {
    const bool fails =
        has(request.input, "unreachable-destination") || has(request.input, "shared-destination");
    return fails ? printing("-7") : answering(request);
  });
  EXPECT_THAT(situation_ids(finding),
              UnorderedElementsAre("unreachable-destination", "shared-destination"));
  const std::string& first = finding.counterexample.value().given.input;
  const std::string& second = finding.diagnosis.second.value().counterexample.given.input;
  EXPECT_NE(has(first, "shared-destination"), has(second, "shared-destination"));
}

TEST(Examine, AHangCostsTheFullLimitOnlyAFewTimes) {
  std::atomic<int> full_waits = 0;
  const Finding finding = examined([&](const run::Request& request) {
    if (!has(request.input, "own-cell")) return answering(request);
    if (request.time == full_limit) ++full_waits;
    return run::Outcome{.ending = run::Ending::time_limit};
  });
  EXPECT_EQ(finding.verdict, Verdict::time_limit);
  EXPECT_TRUE(finding.diagnosis.hangs);
  EXPECT_LE(full_waits, 4);
}

TEST(Examine, ShowsTheSmallestTooSlowInputWhenShrinkingMakesItOnlySlow) {
  const auto generated = [](std::uint64_t seed) {
    const std::string input = taxi().generate(seed, "");
    return Case{input, taxi().rulebook()->answer_with(input, {}).value()};
  };
  std::vector<Case> cases = {generated(1), generated(2), generated(3)};
  std::ranges::sort(cases, is_smaller);
  const Plan largest_first{
      .make = [&](std::size_t index) { return cases[cases.size() - 1 - index]; }};
  const auto program = [&](const run::Request& request) {
    const bool planned = std::ranges::count(cases, request.input, &Case::input) > 0;
    if (planned || request.time < full_limit)
      return run::Outcome{.ending = run::Ending::time_limit};
    return answering(request);
  };

  const Finding finding = examined(program, {.jobs = 1, .inputs = cases.size()}, largest_first);
  EXPECT_EQ(finding.counterexample.value().given.input, cases.front().input);
}

TEST(Examine, ASlowProgramWithinItsLimitPasses) {
  const Finding finding = examined([](const run::Request& request) {
    const auto needed = has(request.input, "tie") ? 2s : 0s;
    if (request.time < needed) return run::Outcome{.ending = run::Ending::time_limit};
    run::Outcome outcome = answering(request);
    outcome.cpu_time = needed;
    return outcome;
  });
  EXPECT_EQ(finding.verdict, Verdict::passed);
  EXPECT_EQ(finding.worst.time, 2s);
}

TEST(Examine, ABusyMachineAccusesNobody) {
  std::atomic<int> runs = 0;
  const Finding finding = examined(
      [&](const run::Request& request) {
        return ++runs % 50 == 1 ? run::Outcome{.ending = run::Ending::time_limit}
                                : answering(request);
      },
      {.jobs = 1});
  EXPECT_EQ(finding.verdict, Verdict::passed);
}

Judge::Run differing_when_warm(const MistakeSet& warm, const MistakeSet& cold) {
  return [=](const run::Request& request) {
    run::Outcome outcome = answering(request, request.cold ? cold : warm);
    outcome.warm = !request.cold;
    return outcome;
  };
}

TEST(Examine, TrustsNoWorkerThatAFreshProcessContradicts) {
  EXPECT_THROW(examined(differing_when_warm({"tie-by-column"}, {})), WorkersDisagree);
  EXPECT_THROW(examined(differing_when_warm({}, {"refund-includes-approach"})), WorkersDisagree);
}

TEST(Examine, NoticesOutputThatVaries) {
  std::atomic<int> runs = 0;
  const Finding finding = examined([&](const run::Request& request) {
    return ++runs % 3 == 0 ? printing("-7") : answering(request);
  });
  EXPECT_TRUE(finding.counterexample.value().other_output);
  EXPECT_FALSE(finding.diagnosis.named);
}

Judge::Run chatty(const MistakeSet& mistakes) {
  return [=](const run::Request& request) {
    return printing("debug\n" + answering(request, mistakes).output);
  };
}

TEST(Examine, BlamesExtraLinesWhenTheLastIsRight) {
  const Finding finding = examined(chatty({}));
  EXPECT_EQ(finding.verdict, Verdict::wrong_answer);
  EXPECT_TRUE(finding.counterexample.value().only_extra_lines);
}

TEST(Examine, ChecksTheLastLineBehindExtraOnes) {
  const Finding finding = examined(chatty({"own-cell-missed"}));
  EXPECT_TRUE(finding.diagnosis.prints_extra_lines);
  EXPECT_THAT(finding.diagnosis.named.value().mistakes, ElementsAre("own-cell-missed"));
}

TEST(Examine, NoticesOutputThatNeverChanges) {
  const Finding finding = examined([](const run::Request&) { return printing("14\n"); });
  EXPECT_TRUE(finding.diagnosis.output_never_changes);
  EXPECT_FALSE(finding.diagnosis.needed);
}

}  // namespace
}  // namespace whywrong::check
