// What every built-in problem must do, asked only through Problem and Rulebook.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "problems/builtin_testing.hpp"
#include "problems/replay.hpp"
#include "problems/shrinker.hpp"

namespace whywrong::builtin_testing {
namespace {

using input_testing::refusal_from;
using testing::HasSubstr;

class EveryBuiltin : public testing::TestWithParam<const char*> {
 protected:
  const Problem& problem = *find_builtin(GetParam());
  const Rulebook& rulebook = *problem.rulebook();
};

INSTANTIATE_TEST_SUITE_P(, EveryBuiltin, testing::Values("snake", "ladder", "taxi"),
                         [](const auto& test) { return test.param; });

void expect_both_languages(const Text& text) {
  EXPECT_FALSE(text.english.empty());
  const auto is_hangul_lead = [](char byte) { return byte >= '\xEA' && byte <= '\xED'; };
  EXPECT_TRUE(std::ranges::any_of(text.korean, is_hangul_lead)) << text.english;
  EXPECT_TRUE(std::ranges::none_of(text.english, is_hangul_lead)) << text.english;
}

TEST(Builtins, AreFoundByNameNumberOrKoreanName) {
  ASSERT_EQ(builtin_problems().size(), 3);
  for (const char* name : {"snake", "SNAKE", "3190", "뱀"})
    EXPECT_EQ(find_builtin(name), builtin_problems()[0]);
  for (const char* name : {"Ladder", "2528", "사다리"})
    EXPECT_EQ(find_builtin(name), builtin_problems()[1]);
  for (const char* name : {"taxi", "19238", "택시"})
    EXPECT_EQ(find_builtin(name), builtin_problems()[2]);
  for (const char* name : {"", "snakes", "319", "14503"}) EXPECT_EQ(find_builtin(name), nullptr);
}

TEST_P(EveryBuiltin, HasCataloguesInBothLanguagesWithDistinctIds) {
  expect_both_languages(rulebook.statement().rules);
  Ids situations;
  for (const Situation& situation : rulebook.situations()) {
    EXPECT_TRUE(situations.insert(situation.id).second) << situation.id;
    EXPECT_THAT(situation.when.korean, testing::EndsWith("때"));
    for (const Text& text : {situation.when, situation.hint}) expect_both_languages(text);
  }
  EXPECT_LE(situations.size(), SituationSet().size());

  Ids titles;
  for (const std::string& id : mistake_ids(rulebook)) {
    const Mistake& mistake = find_mistake(rulebook, id);
    EXPECT_TRUE(titles.insert(title_of(rulebook, id).english).second) << id;
    for (const Text& text : {title_of(rulebook, id), mistake.rule, mistake.hint})
      expect_both_languages(text);
  }
  for (const Shape& shape : rulebook.shapes()) expect_both_languages(shape.description);
}

TEST_P(EveryBuiltin, RefusesUnknownNamesWithTheChoices) {
  const std::string input = problem.generate(1, "");
  const std::string known = rulebook.mistakes().front().id;
  EXPECT_THAT(refusal_from([&] { return problem.generate(1, "blob"); }), HasSubstr("random, "));
  EXPECT_THAT(refusal_from([&] { return rulebook.answer_with(input, {"oops"}); }),
              HasSubstr(known));
  EXPECT_THAT(refusal_from([&] { return title_of(rulebook, known + ":"); }), HasSubstr("variant"));
}

TEST_P(EveryBuiltin, HasNamedShapesThatReachEverySituation) {
  SituationSet reached;
  for (const Shape& shape : rulebook.shapes()) {
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
      const std::string input = problem.generate(seed, shape.name);
      ASSERT_TRUE(is_valid(problem, input)) << shape.name << "\n" << input;
      if (seed == 1 || bulk_of(input).numbers < 1'000) reached |= rulebook.situations_of(input);
    }
  }
  for (std::size_t bit = 0; bit < rulebook.situations().size(); ++bit) {
    EXPECT_TRUE(reached[bit]) << rulebook.situations()[bit].id;
  }
}

TEST_P(EveryBuiltin, PlansTheSamplesAndEverySituationAsEssential) {
  const std::string sample = input_testing::known_answers(GetParam()).front().input;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const std::vector<Case> cases = first_cases(problem, seed, problem.plan(seed).essential);
    EXPECT_EQ(cases.front().input, sample);
    EXPECT_TRUE(cases.back().heavy);
    SituationSet reached;
    for (const Case& each : cases) reached |= rulebook.situations_of(each.input);
    EXPECT_EQ(reached.count(), rulebook.situations().size());
  }
}

TEST_P(EveryBuiltin, PlansValidInputsOnWhichBothEnginesAgree) {
  for (std::uint64_t seed = 1; seed <= 2; ++seed) {
    for (const Case& each : first_cases(problem, seed, problem.plan(seed).size + 100)) {
      ASSERT_TRUE(is_valid(problem, each.input)) << each.input;
      ASSERT_EQ(rulebook.answer_with(each.input, {}), each.answer) << each.input;
    }
  }
}

TEST_P(EveryBuiltin, PlansMostlySmallDistinctInputsWithTellingAnswers) {
  const std::vector<Case> cases = first_cases(problem, 1, problem.plan(1).size);
  ASSERT_GE(cases.size(), 3'000);
  Ids distinct;
  for (const Case& each : cases) distinct.insert(each.input);
  const auto count = [&cases](auto test) { return std::ranges::count_if(cases, test); };
  EXPECT_GT(distinct.size(), 2'850);
  EXPECT_THAT(count([](const Case& each) { return each.heavy; }), testing::AnyOf(6, 7));
  EXPECT_GT(count([](const Case& each) { return bulk_of(each.input).numbers < 100; }), 2'500);
  EXPECT_GT(count([](const Case& each) { return std::stoi(each.answer) > 0; }), 2'000);
}

// A change here alters what users get for a seed: make it on purpose, never by a new compiler.
TEST_P(EveryBuiltin, GeneratesTheSameBytesEverywhere) {
  const std::map<std::string, std::uint64_t> pinned = {{"snake", 17124968696126552381U},
                                                       {"ladder", 2385522223048598821U},
                                                       {"taxi", 9910254031857150476U}};
  std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a
  const auto add = [&hash](const std::string& text) {
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  };
  Random random(7);
  for (const Shape& shape : rulebook.shapes()) add(problem.generate(7, shape.name));
  for (const Case& each : first_cases(problem, 7, 500))
    add(each.input + rulebook.nearby(each.input, random));
  EXPECT_EQ(hash, pinned.at(GetParam()));
}

TEST_P(EveryBuiltin, FindsValidNeighboursThatKeepAndLoseEachSituation) {
  Random random(1);
  SituationSet kept;
  SituationSet lost;
  for (const Case& each : first_cases(problem, 1, problem.plan(1).essential - 1)) {
    const SituationSet before = rulebook.situations_of(each.input);
    for (int tries = 0; tries < 100; ++tries) {
      const std::string near = rulebook.nearby(each.input, random);
      ASSERT_TRUE(is_valid(problem, near)) << near;
      ASSERT_NE(near, each.input);
      const SituationSet after = rulebook.situations_of(near);
      kept |= before & after;
      lost |= before & ~after;
    }
  }
  for (std::size_t bit = 0; bit < rulebook.situations().size(); ++bit) {
    EXPECT_TRUE(kept[bit] && lost[bit]) << rulebook.situations()[bit].id;
  }
}

TEST_P(EveryBuiltin, SaysWhereTheRunsPartForEveryMistakeAndPair) {
  const std::vector<std::string> ids = mistake_ids(rulebook);
  Random random(1);
  for (const Case& each : first_cases(problem, 1, 1'500)) {
    const MistakeSet pair = {random.pick(ids), random.pick(rulebook.mistakes()).id};
    for (const MistakeSet& set : {MistakeSet{pair[0]}, pair}) {
      const Text contrast = rulebook.contrast(each.input, set);
      expect_both_languages(contrast);
      if (rulebook.answer_with(each.input, set) == each.answer) continue;
      ASSERT_THAT(contrast.english, testing::ContainsRegex("mistake.*\\. (So t|T)he answer"))
          << each.input;
    }
  }
}

TEST_P(EveryBuiltin, ReplaysAMistakeUnderItsTitle) {
  Listener listener;
  const std::string id = rulebook.mistakes().back().id;
  for (const MistakeSet& set : {MistakeSet{}, MistakeSet{id}}) {
    std::istringstream input(problem.plan(1).make(0)->input);
    const Replay replay = rulebook.replay({input, "input"}, set, listener);
    EXPECT_EQ(replay.model ? replay.model->mistake : Text{},
              set.empty() ? Text{} : title_of(rulebook, id));
  }
}

TEST_P(EveryBuiltin, AdmitsAPastedInputInTheContestsLayout) {
  const Case sample = problem.plan(1).make(0).value();
  const auto admit = [&](const std::string& text, const std::optional<std::string>& answer) {
    std::istringstream input(text);
    return problem.admit({input, "mine.txt"}, answer);
  };
  const std::string pasted = input_testing::replaced(sample.input, "\n", " ");
  EXPECT_EQ(std::get<Case>(admit(pasted, sample.answer + "\r\n")).input, sample.input);
  EXPECT_EQ(std::get<Case>(admit(pasted, std::nullopt)).answer, sample.answer);
  EXPECT_EQ(std::get<Text>(admit(pasted, "777")).english,
            "mine.txt: the expected answer is given as '777', but the rules give " + sample.answer);
}

TEST_P(EveryBuiltin, IgnoresOnlyTrailingWhiteSpaceInAnOutput) {
  const Case given = {.answer = "14"};
  for (const char* output : {"14", "14\n", "14 \r\n\n"})
    EXPECT_TRUE(problem.accepts(given, output));
  for (const char* output : {"", "1", "140", "14\n14", "014", "14.0", " 14"}) {
    EXPECT_FALSE(problem.accepts(given, output)) << output;
  }
}

TEST_P(EveryBuiltin, ShrinksAWorstCaseInFewRunsAndStopsWhenTheyAreUsedUp) {
  const Case largest = first_cases(problem, 1, problem.plan(1).essential).back();
  const auto fault = [](const Case& each) { return std::stoi(each.answer) > 5; };
  for (const std::size_t runs : {0, 1, 100}) {
    FaultTrial trial(problem, fault, runs);
    const Case small = problem.shrink(largest, trial);
    EXPECT_TRUE(fault(small));
    EXPECT_EQ(bulk_of(small.input).numbers < 20 && !small.heavy, runs == 100) << small.input;
  }
}

TEST_P(EveryBuiltin, ReturnsTheFailingCaseIfNothingSmallerFails) {
  const Case sample = problem.plan(1).make(0).value();
  FaultTrial trial(problem, [](const Case&) { return false; });
  EXPECT_EQ(problem.shrink(sample, trial).input, sample.input);
  EXPECT_FALSE(trial.exhausted());
}

}  // namespace
}  // namespace whywrong::builtin_testing
