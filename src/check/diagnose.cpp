#include "check/diagnose.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "check/counterexample.hpp"
#include "check/evidence.hpp"
#include "check/name_mistakes.hpp"
#include "check/need_situations.hpp"
#include "text/display.hpp"

namespace whywrong::check {
namespace {

bool output_never_changes(const Observations& seen) {
  constexpr std::size_t least_answers = 5;
  std::set<std::string_view> answers;
  for (const Observation& one : seen) {
    const bool finished = one.outcome.ending == run::Ending::finished;
    if (!finished || one.outcome.output != seen.front().outcome.output) return false;
    answers.insert(one.given.answer);
  }
  return answers.size() >= least_answers;
}

// Few numbers, and none long enough to make a slow program slow.
bool is_tiny(std::string_view input) {
  constexpr std::size_t most_words = 60;
  constexpr int long_number = 4;
  const auto digit = [](char byte, char /*unused*/) { return byte >= '0' && byte <= '9'; };
  return count_words(input) <= most_words &&
         std::search_n(input.begin(), input.end(), long_number, '0', digit) == input.end();
}

// Which failures would show a fault that the counterexample does not.
struct Lead {
  Resemblance alike;
  std::optional<std::string> mistake;
  std::optional<std::size_t> situation;
};

std::optional<Lead> other_mistake(const Rulebook& rulebook, const MistakeSet& mistakes,
                                  const Case& shown) {
  if (mistakes.size() != 2) return std::nullopt;
  const bool first_is_shown = rulebook.answer_with(shown.input, {mistakes[0]}) != shown.answer;
  const MistakeSet known = {mistakes[first_is_shown ? 0 : 1]};
  const std::string& other = mistakes[first_is_shown ? 1 : 0];
  const auto alike = [&rulebook, known, other, &shown](const Observation& seen) {
    return seen.faulty() && seen.given.input != shown.input && predicts(rulebook, {other}, seen) &&
           rulebook.answer_with(seen.given.input, known) == seen.given.answer;
  };
  return Lead{.alike = alike, .mistake = other};
}

std::optional<Lead> other_situation(const Rulebook& rulebook,
                                    const std::vector<std::size_t>& situations, const Case& shown) {
  if (situations.size() != 2) return std::nullopt;
  const bool first_is_shown = rulebook.situations_of(shown.input)[situations[0]];
  const std::size_t known = situations[first_is_shown ? 0 : 1];
  const std::size_t other = situations[first_is_shown ? 1 : 0];
  const auto alike = [&rulebook, known, other](const Observation& seen) {
    if (!seen.faulty()) return false;
    const SituationSet present = rulebook.situations_of(seen.given.input);
    return present[other] && !present[known];
  };
  return Lead{.alike = alike, .situation = other};
}

std::optional<Lead> other_verdict(const Observations& seen, Verdict shown) {
  const auto other = std::ranges::find_if(seen, [shown](const Observation& one) {
    return one.faulty() && !one.presumed && one.verdict != shown;
  });
  if (other == seen.end()) return std::nullopt;
  return Lead{.alike = [other](const Observation& one) { return one.fails_like(*other); }};
}

std::optional<SecondFault> second_fault(Judge& judge, const Observations& seen,
                                        const Diagnosis& diagnosis, const Counterexample& shown,
                                        Listener& listener) {
  constexpr std::size_t most_runs = 200;
  const Rulebook* rulebook = judge.problem().rulebook();
  std::optional<Lead> lead;
  if (diagnosis.named) {
    lead = other_mistake(*rulebook, diagnosis.named->mistakes, shown.given);
  } else if (diagnosis.needed) {
    lead = other_situation(*rulebook, diagnosis.needed->situations, shown.given);
  }
  if (!lead) lead = other_verdict(seen, shown.verdict);
  if (!lead) return std::nullopt;

  auto counterexample = find_counterexample(judge, seen, lead->alike, most_runs, listener);
  if (!counterexample) return std::nullopt;
  return SecondFault{std::move(*counterexample), lead->mistake, lead->situation};
}

}  // namespace

Diagnosis diagnose(Judge& judge, Search search, const Counterexample& counterexample,
                   std::uint64_t seed, Listener& listener) {
  const Rulebook* rulebook = judge.problem().rulebook();
  const bool some_passed = search.totals.failures < search.totals.inputs;
  Diagnosis diagnosis;
  diagnosis.prints_extra_lines =
      std::ranges::any_of(search.seen, &Observation::only_extra_lines) ||
      (rulebook != nullptr && counterexample.verdict == Verdict::wrong_answer &&
       lines_of(trimmed(counterexample.outcome.output)).size() > 1);
  // Without a rulebook only failures are kept, so the passes could have printed anything.
  diagnosis.output_never_changes =
      (rulebook != nullptr || !some_passed) && output_never_changes(search.seen);
  const bool timed_out = counterexample.verdict == Verdict::time_limit;
  diagnosis.hangs = timed_out && is_tiny(counterexample.given.input);

  const bool only_slow = timed_out && !diagnosis.hangs;
  const bool cause_is_plain = counterexample.only_extra_lines || diagnosis.output_never_changes;
  if (rulebook == nullptr || only_slow || cause_is_plain) {
    diagnosis.second = second_fault(judge, search.seen, diagnosis, counterexample, listener);
    return diagnosis;
  }

  // A search that hangs cut short says nothing of how cheap the passing runs are.
  const std::size_t affordable =
      search.totals.complete ? search.totals.planned : search.totals.inputs;
  Evidence evidence(judge, std::move(search.seen), seed,
                    std::clamp<std::size_t>(affordable * 3 / 5, 300, 1800), listener);
  diagnosis.named = name_mistakes(evidence);
  diagnosis.needed = need_situations(evidence);
  diagnosis.second = second_fault(judge, evidence.seen(), diagnosis, counterexample, listener);
  return diagnosis;
}

}  // namespace whywrong::check
