// Ready-made tiny inputs for a shrinker to leap to. Small steps cannot bring every failure to its
// smallest form: a tie that needs a 4×4 open board also fits a 3×3 one, but only with a new wall.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "problems/rulebook.hpp"

namespace whywrong {

class Footholds {
 public:
  /// Keeps only a few of each length and set of situations, so that common kinds of input do not
  /// crowd out rare ones.
  void add(std::string input, SituationSet situations);

  /// A limited number of inputs of fewer than `numbers` numbers, first those whose situations
  /// are most like `wanted`. The views last as long as this object.
  [[nodiscard]] std::vector<std::string_view> shorter_than(std::size_t numbers,
                                                           SituationSet wanted) const;

 private:
  struct Foothold {
    std::string input;
    std::size_t numbers = 0;
    SituationSet situations;
  };

  std::vector<Foothold> footholds_;
};

}  // namespace whywrong
