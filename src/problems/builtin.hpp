// Makes a Problem and its Rulebook of the parts that each built-in problem has.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "problems/footholds.hpp"
#include "problems/model.hpp"
#include "problems/planner.hpp"
#include "problems/reading.hpp"
#include "problems/replay.hpp"
#include "problems/shrinker.hpp"
#include "text/display.hpp"
#include "text/error.hpp"

namespace whywrong {

/// Only functions, so that nothing is built until it is asked for. `write`, `solve`, `simulate`
/// and `within_contest_limits` are found in the namespace of `Input`.
template <class Input, class Rules, class Run>
struct Parts {
  ContestLimits limits;
  const Statement& (*statement)();
  std::vector<Input> (*samples)();
  Input (*parse)(std::string_view);
  Input (*read)(Reader&);
  std::int64_t (*solve)(Reader&, Listener&);
  const std::vector<Recipe<Input>>& (*recipes)();
  const std::vector<Detector<Input, Run>>& (*detectors)();
  const std::vector<MistakeModel<Rules>>& (*models)();
  /// Where the two runs first differ; empty if they do not.
  Text (*parting)(const Input&, const Run& right, const Run& mistaken, const MistakeSet&);
  Replay (*scene)(const Input&, const Rules&, const Text&);
  /// One small change at random, which may leave the input invalid.
  void (*nudge)(Input&, Random&);
  /// One round of the shrinker's passes.
  void (*reduce)(Shrinker<Input>&);
};

/// Follows `parting` with what becomes of the answer. No `mistaken` answer means an endless run.
Text with_outcome(const Text& parting, std::optional<std::int64_t> right,
                  std::optional<std::int64_t> mistaken);

/// Whether `output` is `answer`, white space at its end aside.
bool prints_answer(std::string_view output, std::string_view answer);

Text no_such_shape(const Rulebook& rulebook, std::string_view shape);
Text disputed_answer(std::string_view input_name, std::string_view given, std::string_view right);

/// There is one object of each instantiation, so catalogues are cached in static variables.
template <class Input, class Rules, class Run>
class Builtin final : public Problem, public Rulebook {
 public:
  explicit Builtin(const Parts<Input, Rules, Run>& parts) : parts_(parts) {}

  [[nodiscard]] std::string name() const override { return statement().name; }
  [[nodiscard]] ContestLimits limits() const override { return parts_.limits; }
  [[nodiscard]] const Rulebook* rulebook() const override { return this; }
  [[nodiscard]] const Statement& statement() const override { return parts_.statement(); }

  [[nodiscard]] std::string solve(NamedStream input, Listener& listener) const override {
    return solve_stream(std::move(input), listener, parts_.solve);
  }

  [[nodiscard]] std::vector<Text> validate(NamedStream input, Listener& listener) const override {
    return validate_stream(std::move(input), listener, parts_.read);
  }

  [[nodiscard]] std::string generate(std::uint64_t seed, std::string_view shape) const override {
    Random random(seed);
    if (shape.empty()) return write(planner().generate(nullptr, random));
    for (const Recipe<Input>& recipe : parts_.recipes()) {
      if (recipe.shape.name == shape) return write(planner().generate(&recipe, random));
    }
    throw Refusal(no_such_shape(*this, shape));
  }

  [[nodiscard]] Plan plan(std::uint64_t seed) const override {
    return {.size = Planner<Input, Run>::plan_size,
            .essential = planner().essential(),
            .make = [this, seed](std::size_t index) { return planner().make(seed, index); }};
  }

  [[nodiscard]] std::variant<Case, Text> admit(
      NamedStream input, const std::optional<std::string>& answer) const override {
    const std::variant<Input, Text> read = admit_stream(input, parts_.read);
    if (const Text* breach = std::get_if<Text>(&read)) return *breach;
    Case admitted = case_of(std::get<Input>(read));
    if (answer && trimmed(*answer) != admitted.answer) {
      return disputed_answer(input.name, *answer, admitted.answer);
    }
    return admitted;
  }

  [[nodiscard]] bool accepts(const Case& given, std::string_view output) const override {
    return prints_answer(output, given.answer);
  }

  [[nodiscard]] Case shrink(Case failing, Trial& trial) const override {
    Input input = parts_.parse(failing.input);
    Shrinker<Input> shrinker(std::move(input), std::move(failing), trial);
    Bulk before;
    do {
      before = shrinker.bulk();
      parts_.reduce(shrinker);
    } while (!trial.exhausted() && (shrinker.bulk() < before || leap(shrinker)));
    return shrinker.failing();
  }

  [[nodiscard]] const std::vector<Shape>& shapes() const override {
    static const auto all = each(parts_.recipes(), &Recipe<Input>::shape);
    return all;
  }

  [[nodiscard]] const std::vector<Mistake>& mistakes() const override {
    static const auto all = each(parts_.models(), &MistakeModel<Rules>::mistake);
    return all;
  }

  [[nodiscard]] const std::vector<Situation>& situations() const override {
    static const auto all = each(parts_.detectors(), &Detector<Input, Run>::situation);
    return all;
  }

  [[nodiscard]] std::optional<std::string> answer_with(std::string_view input,
                                                       const MistakeSet& set) const override {
    const std::optional<std::int64_t> answer = simulate(parts_.parse(input), rules(set)).answer;
    if (!answer) return std::nullopt;
    return std::to_string(*answer);
  }

  [[nodiscard]] Text contrast(std::string_view input, const MistakeSet& set) const override {
    const Input parsed = parts_.parse(input);
    const Run right = simulate(parsed);
    const Run mistaken = simulate(parsed, rules(set));
    return with_outcome(parts_.parting(parsed, right, mistaken, set), right.answer,
                        mistaken.answer);
  }

  [[nodiscard]] Replay replay(NamedStream input, const MistakeSet& set,
                              Listener& listener) const override {
    std::vector<Text> titles;
    for (const std::string& id : set) titles.push_back(title_of(*this, id));
    Reader reader(input.stream, input.name, ReadMode::solve, &listener);
    const Input parsed = parts_.read(reader);
    Replay replay = parts_.scene(parsed, rules(set), join(titles, "; "));
    replay.input = write(parsed);
    return replay;
  }

  [[nodiscard]] SituationSet situations_of(std::string_view input) const override {
    return situations_in(parts_.parse(input));
  }

  [[nodiscard]] std::string nearby(std::string_view input, Random& random) const override {
    const Input original = parts_.parse(input);
    while (true) {
      Input changed = original;
      parts_.nudge(changed, random);
      if (random.percent(40) && within_contest_limits(changed)) parts_.nudge(changed, random);
      if (changed != original && within_contest_limits(changed)) return write(changed);
    }
  }

 private:
  template <class Entry, class Member>
  static std::vector<Member> each(const std::vector<Entry>& entries, Member Entry::*member) {
    std::vector<Member> members;
    members.reserve(entries.size());
    for (const Entry& entry : entries) members.push_back(entry.*member);
    return members;
  }

  [[nodiscard]] const Planner<Input, Run>& planner() const {
    static const Planner<Input, Run> only(parts_.samples(), parts_.recipes(), parts_.detectors());
    return only;
  }

  [[nodiscard]] Rules rules(const MistakeSet& set) const {
    for (const std::string& id : set) find_mistake(*this, id);  // Refuses an unknown one.
    return rules_with(parts_.models(), set);
  }

  [[nodiscard]] SituationSet situations_in(const Input& input) const {
    const Run run = simulate(input);
    const auto& detectors = parts_.detectors();
    SituationSet found;
    for (std::size_t bit = 0; bit < detectors.size(); ++bit) {
      found[bit] = detectors[bit].holds(input, run);
    }
    return found;
  }

  [[nodiscard]] Footholds make_footholds() const {
    constexpr std::size_t draws = 2'000;
    Footholds footholds;
    for (const Input& input : planner().tiny_inputs(draws)) {
      footholds.add(write(input), situations_in(input));
    }
    return footholds;
  }

  bool leap(Shrinker<Input>& shrinker) const {
    static const Footholds footholds = make_footholds();
    return std::ranges::any_of(
        footholds.shorter_than(shrinker.bulk().numbers, situations_in(shrinker.best())),
        [&](std::string_view input) { return shrinker.attempt(parts_.parse(input)); });
  }

  Parts<Input, Rules, Run> parts_;
};

}  // namespace whywrong
