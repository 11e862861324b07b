#include "problems/taxi/mistakes.hpp"

namespace whywrong::taxi {

const std::vector<MistakeModel<Rules>>& models() {
  static const std::vector<MistakeModel<Rules>> all = [] {
    std::vector<MistakeModel<Rules>> joined;
    for (const auto& part : {pick_models(), fuel_models(), ride_models()}) {
      joined.insert(joined.end(), part.begin(), part.end());
    }
    return joined;
  }();
  return all;
}

}  // namespace whywrong::taxi
