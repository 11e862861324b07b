// What is known of a failing program, and the means to find out more.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "check/judge.hpp"
#include "problems/random.hpp"
#include "problems/rulebook.hpp"
#include "text/listener.hpp"

namespace whywrong::check {

/// For a problem with a rulebook. All that it offers follows from the seed alone.
class Evidence {
 public:
  using Wanted = std::function<bool(const Case&)>;

  /// `seen` holds a fault. At most `most_runs` more inputs will be run.
  Evidence(Judge& judge, Observations seen, std::uint64_t seed, std::size_t most_runs,
           Listener& listener);

  [[nodiscard]] const Rulebook& rulebook() const { return *judge_.problem().rulebook(); }
  [[nodiscard]] const Observations& seen() const { return seen_; }
  [[nodiscard]] std::size_t runs_left() const { return runs_left_; }
  /// Whether failures take as long as a limit allows, so that few can be afforded.
  [[nodiscard]] bool failures_are_costly() const;

  /// Up to `count` untried, wanted inputs, each a few changes away from one that fails.
  std::vector<Case> near_failures(std::size_t count, const Wanted& wanted);
  /// Up to `count` untried, wanted inputs from another plan than the search's.
  std::vector<Case> unrelated(std::size_t count, const Wanted& wanted);

  /// Runs as many of `cases` as it may. The result is the end of `seen()`.
  std::span<const Observation> run(std::span<const Case> cases);

 private:
  std::vector<Case> gather(std::size_t count, const Wanted& wanted,
                           const std::function<std::optional<Case>()>& draw);

  Judge& judge_;
  Observations seen_;
  std::size_t runs_left_;
  Listener& listener_;
  Random random_;
  Plan other_plan_;
  std::size_t drawn_from_plan_ = 0;
  std::unordered_set<std::string> offered_;
};

}  // namespace whywrong::check
