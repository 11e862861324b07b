// A mistake together with the change that it makes to a simulator's rules.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "problems/rulebook.hpp"

namespace whywrong {

template <class Rules>
struct MistakeModel {
  Mistake mistake;
  /// Replaces a rule, wrapping the one that it finds wherever an earlier mistake could still
  /// show through. `variant` is empty for the bare id.
  void (*apply)(Rules& rules, std::string_view variant);
};

/// The variant in which `set` holds `mistake`, empty for the bare id; none if it is not there.
std::optional<std::string_view> variant_in(const MistakeSet& set, const Mistake& mistake);

/// Whether `set` holds the mistake `id`, in any variant.
bool includes(const MistakeSet& set, std::string_view id);

/// The right rules with the mistakes of `set`, whose ids must be known (see find_mistake).
/// They are made in the order of `models`, so the order of `set` does not matter.
template <class Rules>
Rules rules_with(const std::vector<MistakeModel<Rules>>& models, const MistakeSet& set) {
  Rules rules;
  for (const MistakeModel<Rules>& model : models) {
    if (const auto variant = variant_in(set, model.mistake)) model.apply(rules, *variant);
  }
  return rules;
}

}  // namespace whywrong
