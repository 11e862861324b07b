#include "check/examine.hpp"

#include <algorithm>
#include <utility>

#include "check/counterexample.hpp"
#include "check/diagnose.hpp"
#include "check/search.hpp"
#include "text/error.hpp"

namespace whywrong::check {
namespace {

// The first in the plan. Debug lines give way to a wrong last line, which has the same verdict
// and is much harder to find alone.
const Observation& leading_failure(const Observations& seen) {
  const Observation& first = *std::ranges::find_if(seen, &Observation::failed);
  const auto wrong = std::ranges::find_if(seen, [](const Observation& one) {
    return one.faulty() && one.verdict == Verdict::wrong_answer;
  });
  return first.only_extra_lines && wrong != seen.end() ? *wrong : first;
}

// Forgets failures that a fresh run did not bear out.
void acquit(Search& found, const Resemblance& alike) {
  found.totals.failures -= std::erase_if(found.seen, alike);
  if (std::ranges::none_of(found.seen, &Observation::failed)) found.totals.failures = 0;
}

}  // namespace

void examine(Judge& judge, const Examination& examination, Finding& finding, Listener& listener) {
  // Without a rulebook the shrinker works blind, and needs more tries.
  const std::size_t most_shrinking_runs = judge.problem().rulebook() != nullptr ? 800 : 3000;

  const Text no_input =
      say("there was no input to try; give --generator, or --input with --expected",
          "실행해 볼 입력이 없습니다. --generator 또는 --input과 --expected를 지정하세요");
  if (examination.plan.size == 0) throw Refusal(no_input);
  Search found = search(judge, examination.plan, examination.time, listener);
  if (found.totals.inputs == 0) throw NoVerdict(no_input);  // The validator refused them all.

  std::optional<Counterexample> counterexample;
  while (!counterexample && found.totals.failures > 0) {
    const Resemblance alike = [leader = leading_failure(found.seen)](const Observation& seen) {
      return seen.fails_like(leader);
    };
    counterexample = find_counterexample(judge, found.seen, alike, most_shrinking_runs, listener);
    if (!counterexample) acquit(found, alike);
  }

  finding.search = found.totals;
  if (!counterexample) return;
  examination.on_counterexample(*counterexample);
  finding.diagnosis = diagnose(judge, std::move(found), *counterexample, finding.seed, listener);
  finding.verdict = counterexample->verdict;
  finding.counterexample = std::move(counterexample);
}

}  // namespace whywrong::check
