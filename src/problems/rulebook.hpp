// What a problem with a simulator adds: mistakes, situations and replays.
#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problems/problem.hpp"
#include "problems/random.hpp"
#include "text/text.hpp"

namespace whywrong {

struct Replay;

struct Variant {
  std::string name;
  Text detail;  ///< Follows the mistake's title, in brackets.
};

/// A rule as people get it wrong.
struct Mistake {
  std::string id;
  Text title;  ///< The rule as the program has it.
  Text rule;   ///< What the rules say instead.
  Text hint;   ///< Where to look, and what to do.
  /// Other ways of making it, written "id:variant".
  std::vector<Variant> variants;
  /// The mistake is made only as one of its variants; the bare id stands for the first.
  bool needs_variant = false;
};

/// Ids of mistakes made together, each with its variant. Empty for the right rules.
using MistakeSet = std::vector<std::string>;

/// A fact about an input and its right run.
struct Situation {
  std::string id;
  Text when;  ///< Completes "fails only when …"; in Korean it ends in "때".
  Text hint;  ///< What usually goes wrong there.
};

/// Bit i stands for situation i of the problem's list.
using SituationSet = std::bitset<64>;

/// A named kind of generated input.
struct Shape {
  std::string name;
  Text description;
};

/// How a problem is called and described.
struct Statement {
  std::string name;
  int number = 0;
  Text title;
  Text rules;
  Text input_form;
  Text contest_limits;
  Text wide_limits;
};

/// An `input` below is the text of a Case. Methods may be called from several threads at once.
class Rulebook {
 public:
  virtual ~Rulebook() = default;

  [[nodiscard]] virtual const Statement& statement() const = 0;
  [[nodiscard]] virtual const std::vector<Shape>& shapes() const = 0;
  [[nodiscard]] virtual const std::vector<Mistake>& mistakes() const = 0;
  [[nodiscard]] virtual const std::vector<Situation>& situations() const = 0;

  /// What a program with `mistakes` prints; empty if it would run for ever.
  [[nodiscard]] virtual std::optional<std::string> answer_with(
      std::string_view input, const MistakeSet& mistakes) const = 0;
  /// Says where on this input the mistaken run first leaves the right one, and how.
  [[nodiscard]] virtual Text contrast(std::string_view input, const MistakeSet& mistakes) const = 0;
  /// The run of an input from outside; with `mistakes`, the mistaken run beside the right one.
  /// Throws Refusal, naming the limit, for an input too large to replay.
  [[nodiscard]] virtual Replay replay(NamedStream input, const MistakeSet& mistakes,
                                      Listener& listener) const = 0;
  [[nodiscard]] virtual SituationSet situations_of(std::string_view input) const = 0;
  /// A valid input that differs from `input` by a small random change or two.
  [[nodiscard]] virtual std::string nearby(std::string_view input, Random& random) const = 0;
};

/// The entry for `id`, which may carry a variant. Throws Refusal, listing the choices, if the
/// problem has no such mistake or variant.
const Mistake& find_mistake(const Rulebook& rulebook, std::string_view id);

/// The title of the mistake `id`, with the detail of its variant.
Text title_of(const Rulebook& rulebook, std::string_view id);

/// One catalogue from its chapters.
template <class Entry>
std::vector<Entry> concatenated(std::initializer_list<std::vector<Entry>> chapters) {
  std::vector<Entry> all;
  for (const auto& chapter : chapters) all.insert(all.end(), chapter.begin(), chapter.end());
  return all;
}

/// The `name` of each of `entries`, with commas between: the choices in a refusal.
template <class Entry>
std::string listed(const std::vector<Entry>& entries, std::string Entry::*name) {
  std::string names;
  for (const Entry& entry : entries) names.append(names.empty() ? "" : ", ").append(entry.*name);
  return names;
}

}  // namespace whywrong
