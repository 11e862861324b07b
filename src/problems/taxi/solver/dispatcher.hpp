// The order in which the passengers are fetched. It depends on neither the fuel nor the rides'
// lengths, only on where each ride ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "problems/taxi/solver/streets.hpp"

namespace whywrong::taxi {

struct Fare {
  Spot start = 0;
  Spot destination = 0;
  std::int32_t approach = 0;
  std::int32_t ride = 0;  ///< For a router to fill in.
};

class Dispatcher {
 public:
  /// Every start and destination must be in the taxi's reach.
  Dispatcher(const Input& input, const Streets& streets);

  /// The next `count` fares, or as many as are left.
  std::vector<Fare> next(std::size_t count);

 private:
  static constexpr Spot nobody = 0;

  Fare fetch_nearest();
  [[nodiscard]] Spot first_waiting_in_ring() const;

  Flood flood_;
  Spot taxi_;
  std::size_t left_;
  std::vector<bool> waiting_;       // By start: small enough to stay in the cache.
  std::vector<Spot> destinations_;  // By start.
};

}  // namespace whywrong::taxi
