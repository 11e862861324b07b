// Shared by the tests of the built-in problems.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "problems/builtins.hpp"
#include "problems/rulebook.hpp"
#include "text/input_testing.hpp"

namespace whywrong::builtin_testing {

using input_testing::unfolded;
using Ids = std::set<std::string>;

inline constexpr std::uint64_t seeds = 10;

inline const Rulebook& rulebook_of(std::string_view problem) {
  return *find_builtin(problem)->rulebook();
}

inline std::vector<Case> first_cases(const Problem& problem, std::uint64_t seed,
                                     std::size_t count) {
  const Plan plan = problem.plan(seed);
  std::vector<Case> cases;
  for (std::size_t index = 0; index < count; ++index) cases.push_back(plan.make(index).value());
  return cases;
}

inline Ids situation_ids(const Rulebook& rulebook, std::string_view input) {
  const SituationSet found = rulebook.situations_of(input);
  Ids ids;
  for (std::size_t bit = 0; bit < rulebook.situations().size(); ++bit) {
    if (found[bit]) ids.insert(rulebook.situations()[bit].id);
  }
  return ids;
}

/// Every mistake in each of its variants.
inline std::vector<std::string> mistake_ids(const Rulebook& rulebook) {
  std::vector<std::string> ids;
  for (const Mistake& mistake : rulebook.mistakes()) {
    if (!mistake.needs_variant) ids.push_back(mistake.id);
    for (const Variant& variant : mistake.variants) ids.push_back(mistake.id + ":" + variant.name);
  }
  return ids;
}

inline bool is_valid(const Problem& problem, const std::string& input) {
  std::istringstream stream(input);
  Listener listener;
  return problem.validate({stream, "input"}, listener).empty();
}

/// A stand-in for a faulty program, which also holds the shrinker to its promises.
class FaultTrial : public Trial {
 public:
  using Fault = std::function<bool(const Case&)>;

  FaultTrial(const Problem& problem, Fault fault, std::size_t most_runs = 2'000)
      : problem_(problem), fault_(std::move(fault)), most_runs_(most_runs) {}

  bool still_fails(const Case& candidate) override {
    EXPECT_FALSE(exhausted());
    EXPECT_TRUE(tried_.insert(candidate.input).second) << "tried twice:\n" << candidate.input;
    EXPECT_TRUE(is_valid(problem_, candidate.input)) << candidate.input;
    return fault_(candidate);
  }
  [[nodiscard]] bool exhausted() const override { return tried_.size() >= most_runs_; }

 private:
  const Problem& problem_;
  Fault fault_;
  std::size_t most_runs_;
  std::set<std::string> tried_;
};

/// One problem's rulebook, asked about inputs whose line breaks are written " / ".
struct Asker {
  std::string problem;

  [[nodiscard]] Ids situations(const std::string& input) const {
    return situation_ids(rulebook_of(problem), unfolded(input));
  }
  [[nodiscard]] std::string answer(const std::string& input, const MistakeSet& set) const {
    return rulebook_of(problem).answer_with(unfolded(input), set).value_or("never");
  }
  [[nodiscard]] std::string contrast(const std::string& input, const MistakeSet& set) const {
    return rulebook_of(problem).contrast(unfolded(input), set).english;
  }
  [[nodiscard]] std::string generated(std::string_view shape) const {
    return find_builtin(problem)->generate(1, shape);
  }
};

}  // namespace whywrong::builtin_testing
