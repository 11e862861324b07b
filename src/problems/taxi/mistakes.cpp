#include "problems/taxi/mistakes.hpp"

namespace whywrong::taxi {

const std::vector<MistakeModel<Rules>>& models() {
  static const auto all = concatenated({pick_models(), fuel_models(), ride_models()});
  return all;
}

}  // namespace whywrong::taxi
