// Turns a problem's recipes into single inputs, and into the plan of a search.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <string_view>
#include <vector>

#include "problems/recipe.hpp"

namespace whywrong {

/// A plan runs: the samples; an input for each situation; a worst case for speed; then the
/// recipes in turn, small ones most at first, with the other worst cases among the early ones.
template <class Input, class Run>
class Planner {
 public:
  static constexpr std::size_t plan_size = 3'000;

  /// Keeps the references. Each situation must be among the aims of some recipe.
  Planner(std::vector<Input> samples, const std::vector<Recipe<Input>>& recipes,
          const std::vector<Detector<Input, Run>>& detectors)
      : samples_(std::move(samples)), recipes_(recipes), detectors_(detectors) {
    const int most_shares = std::ranges::max(recipes, {}, &Recipe<Input>::share).share;
    for (int round = 0; round < most_shares; ++round) {
      for (const Recipe<Input>& recipe : recipes) {
        if (round < recipe.share) rotation_.push_back(&recipe);
      }
    }
    for (const Recipe<Input>& recipe : recipes) {
      if (recipe.heavy()) worst_cases_.push_back(&recipe);
    }
  }

  [[nodiscard]] std::size_t essential() const { return samples_.size() + detectors_.size() + 1; }

  /// Case `index` of the plan for `seed`.
  [[nodiscard]] Case make(std::uint64_t seed, std::size_t index) const {
    if (index < samples_.size()) return case_of(samples_[index]);
    Random random(seed, index);
    if (const std::size_t place = index - samples_.size(); place < detectors_.size()) {
      const std::string& aim = detectors_[place].situation.id;
      const Recipe<Input>& recipe = recipe_for(aim);
      return case_of(aimed(recipe, aim, random, Scale::small), recipe.heavy());
    }
    const std::size_t place = index - samples_.size() - detectors_.size();
    if (place % heavy_spacing == 0 && place / heavy_spacing < heavy_count) {
      const Recipe<Input>& recipe = *worst_cases_[place / heavy_spacing % worst_cases_.size()];
      return case_of(recipe.make(random, Scale::largest), true);
    }
    const Scale scale = draw_scale(random, index < early_inputs ? early_mix : later_mix);
    return case_of(rotation_[place % rotation_.size()]->make(random, scale));
  }

  /// An input of `recipe` that reaches one of its aims; null lets `random` pick the recipe.
  [[nodiscard]] Input generate(const Recipe<Input>* recipe, Random& random) const {
    if (recipe == nullptr) recipe = random.pick(rotation_);
    const Scale scale = draw_scale(random, later_mix);
    if (recipe->aims.empty()) return recipe->make(random, scale);
    const std::string aim = random.pick(recipe->aims);
    return aimed(*recipe, aim, random, scale);
  }

  /// The same `count` inputs on every call, as small as the recipes come.
  [[nodiscard]] std::vector<Input> tiny_inputs(std::size_t count) const {
    Random random(0);
    std::vector<Input> inputs;
    for (std::size_t made = 0; made < count; ++made) {
      inputs.push_back(rotation_[made % rotation_.size()]->make(random, Scale::tiny));
    }
    return inputs;
  }

 private:
  /// The percentage of inputs at each Scale.
  using Mix = std::array<int, 4>;
  static constexpr Mix early_mix = {35, 55, 7, 3};
  static constexpr Mix later_mix = {12, 71, 14, 3};
  static constexpr std::size_t early_inputs = 300;
  static constexpr std::size_t heavy_count = 6;  // Each costs a fresh process.
  static constexpr std::size_t heavy_spacing = 40;

  static Scale draw_scale(Random& random, const Mix& mix) {
    return static_cast<Scale>(random.weighted(mix));
  }

  [[nodiscard]] const Recipe<Input>& recipe_for(std::string_view aim) const {
    const auto recipe = std::ranges::find_if(recipes_, [aim](const Recipe<Input>& each) {
      return std::ranges::find(each.aims, aim) != each.aims.end();
    });
    assert(recipe != recipes_.end());
    return *recipe;
  }

  /// Draws until the situation `aim` holds, leaving `scale` if that seems to be in the way.
  [[nodiscard]] Input aimed(const Recipe<Input>& recipe, std::string_view aim, Random& random,
                            Scale scale) const {
    constexpr int tries_at_one_scale = 50;
    const auto detector = std::ranges::find_if(
        detectors_, [aim](const auto& each) { return each.situation.id == aim; });
    assert(detector != detectors_.end());
    for (int tries = 1;; ++tries) {
      Input input = recipe.make(random, scale);
      if (detector->holds(input, simulate(input))) return input;
      if (tries % tries_at_one_scale == 0) scale = static_cast<Scale>(random.between(0, 3));
    }
  }

  std::vector<Input> samples_;
  const std::vector<Recipe<Input>>& recipes_;
  const std::vector<Detector<Input, Run>>& detectors_;
  std::vector<const Recipe<Input>*> rotation_;  ///< Each light recipe, as often as its share.
  std::vector<const Recipe<Input>*> worst_cases_;
};

}  // namespace whywrong
