#include "problems/taxi/solver/dispatcher.hpp"

#include <algorithm>
#include <cassert>

namespace whywrong::taxi {

Dispatcher::Dispatcher(const Input& input, const Streets& streets)
    : flood_(streets),
      taxi_(streets.spot(input.taxi)),
      left_(input.passengers.size()),
      waiting_(streets.ground.size()),
      destinations_(streets.ground.size()) {
  for (const auto& [start, destination] : input.passengers) {
    waiting_[streets.spot(start)] = true;
    destinations_[streets.spot(start)] = streets.spot(destination);
  }
  flood_.start(taxi_);
}

std::vector<Fare> Dispatcher::next(std::size_t count) {
  std::vector<Fare> fares(std::min(count, left_));
  for (Fare& fare : fares) fare = fetch_nearest();
  left_ -= fares.size();
  return fares;
}

Fare Dispatcher::fetch_nearest() {
  // Where everyone goes to one place, one search serves them all.
  if (flood_.seen().front() != taxi_) flood_.start(taxi_);
  Spot start = first_waiting_in_ring();
  for (; start == nobody; start = first_waiting_in_ring()) flood_.spread();
  waiting_[start] = false;
  taxi_ = destinations_[start];
  return {start, taxi_, flood_.distance()};
}

Spot Dispatcher::first_waiting_in_ring() const {
  assert(!flood_.ring().empty());
  Spot first = nobody;
  for (const Spot spot : flood_.ring()) {
    if (waiting_[spot] && (first == nobody || spot < first)) first = spot;
  }
  return first;
}

}  // namespace whywrong::taxi
