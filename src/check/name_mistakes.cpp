#include "check/name_mistakes.hpp"

#include <algorithm>
#include <utility>

#include "text/display.hpp"

namespace whywrong::check {
namespace {

using Rivals = std::vector<MistakeSet>;

std::vector<std::string> ways_to_make(const Mistake& mistake) {
  std::vector<std::string> ids;
  if (!mistake.needs_variant) ids.push_back(mistake.id);
  for (const Variant& variant : mistake.variants) ids.push_back(mistake.id + ":" + variant.name);
  return ids;
}

Rivals single_mistakes(const Rulebook& rulebook) {
  Rivals sets;
  for (const Mistake& mistake : rulebook.mistakes()) {
    for (const std::string& id : ways_to_make(mistake)) sets.push_back({id});
  }
  return sets;
}

Rivals mistake_pairs(const Rulebook& rulebook) {
  const std::vector<Mistake>& mistakes = rulebook.mistakes();
  Rivals sets;
  for (auto first = mistakes.begin(); first != mistakes.end(); ++first) {
    for (auto second = first + 1; second != mistakes.end(); ++second) {
      for (const std::string& one : ways_to_make(*first)) {
        for (const std::string& other : ways_to_make(*second)) sets.push_back({one, other});
      }
    }
  }
  return sets;
}

void drop_refuted(Rivals& rivals, const Rulebook& rulebook, std::span<const Observation> seen) {
  // Short failures go first: they refute nearly every set, at the least cost.
  std::vector<const Observation*> order;
  for (const Observation& one : seen) order.push_back(&one);
  std::ranges::sort(order, {}, [](const Observation* one) {
    return std::pair(!one->faulty(), one->given.input.size());
  });
  std::erase_if(rivals, [&](const MistakeSet& mistakes) {
    return !std::ranges::all_of(
        order, [&](const Observation* one) { return predicts(rulebook, mistakes, *one); });
  });
}

void tell_apart(Rivals& rivals, Evidence& evidence) {
  constexpr std::size_t inputs_a_round = 8;
  const Rulebook& rulebook = evidence.rulebook();
  const auto divides = [&](const Case& given) {
    const auto leader = rulebook.answer_with(given.input, rivals.front());
    return std::any_of(rivals.begin() + 1, rivals.end(), [&](const MistakeSet& rival) {
      return rulebook.answer_with(given.input, rival) != leader;
    });
  };
  // Every input that divides the rivals refutes at least one, so this ends.
  while (rivals.size() > 1 && evidence.runs_left() > 0) {
    std::vector<Case> cases = evidence.near_failures(inputs_a_round, divides);
    if (cases.empty()) cases = evidence.unrelated(inputs_a_round, divides);
    if (cases.empty()) return;
    drop_refuted(rivals, rulebook, evidence.run(cases));
  }
}

// One mistake can end nearly every run before a second shows. So a single one is also held against
// its pairs, on inputs where one of them would differ from it.
void look_behind(Rivals& singles, Evidence& evidence) {
  const Rulebook& rulebook = evidence.rulebook();
  const std::string known = singles.front().front();
  Rivals rivals;
  for (const Mistake& mistake : rulebook.mistakes()) {
    if (&mistake != &find_mistake(rulebook, known)) rivals.push_back({known, mistake.id});
  }
  drop_refuted(rivals, rulebook, evidence.seen());
  rivals.insert(rivals.begin(), {known});

  const std::size_t seen_before = evidence.seen().size();
  tell_apart(rivals, evidence);
  drop_refuted(singles, rulebook, std::span(evidence.seen()).subspan(seen_before));
}

// Fresh inputs test both halves of the claim: that the program goes wrong where the model does,
// and nowhere else. Gives their number, or 0 if too few showed the mistake at work.
std::size_t confirm_on_fresh_inputs(Rivals& rivals, Evidence& evidence) {
  constexpr std::size_t least_at_work = 8;
  const std::size_t each = std::min<std::size_t>(100, evidence.runs_left() / 6);
  const Rulebook& rulebook = evidence.rulebook();
  const auto goes_wrong = [&](const Case& given) {
    return rulebook.answer_with(given.input, rivals.front()) != given.answer;
  };
  const auto stays_right = [&](const Case& given) { return !goes_wrong(given); };

  std::vector<Case> cases = evidence.near_failures(each, goes_wrong);
  std::ranges::move(evidence.near_failures(each, stays_right), std::back_inserter(cases));
  std::ranges::move(evidence.unrelated(each, [](const Case&) { return true; }),
                    std::back_inserter(cases));

  const std::span<const Observation> fresh = evidence.run(cases);
  drop_refuted(rivals, rulebook, fresh);
  const auto at_work = static_cast<std::size_t>(std::ranges::count_if(fresh, &Observation::faulty));
  return at_work >= least_at_work ? fresh.size() : 0;
}

}  // namespace

bool predicts(const Rulebook& rulebook, const MistakeSet& mistakes, const Observation& seen) {
  const bool answered = seen.outcome.ending == run::Ending::finished;
  if (!answered && seen.verdict != Verdict::time_limit) return false;
  const std::optional<std::string> answer = rulebook.answer_with(seen.given.input, mistakes);
  if (!answered) return !answer;
  return answer == trimmed(last_lines(seen.outcome.output, 1));
}

std::optional<NamedMistakes> name_mistakes(Evidence& evidence) {
  for (const auto sets_of : {single_mistakes, mistake_pairs}) {
    Rivals rivals = sets_of(evidence.rulebook());
    drop_refuted(rivals, evidence.rulebook(), evidence.seen());
    tell_apart(rivals, evidence);
    if (!rivals.empty() && rivals.front().size() == 1) look_behind(rivals, evidence);
    if (rivals.empty()) continue;

    const std::size_t fresh_inputs = confirm_on_fresh_inputs(rivals, evidence);
    if (rivals.empty()) continue;
    if (fresh_inputs == 0) return std::nullopt;
    return NamedMistakes{.mistakes = rivals.front(),
                         .alternatives = {rivals.begin() + 1, rivals.end()},
                         .inputs = evidence.seen().size(),
                         .fresh_inputs = fresh_inputs};
  }
  return std::nullopt;
}

}  // namespace whywrong::check
