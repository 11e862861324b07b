// The length of a shortest way, by A* search. Each thread needs a router of its own.
#pragma once

#include <cstdint>
#include <vector>

#include "problems/taxi/solver/dead_ends.hpp"
#include "problems/taxi/solver/landmarks.hpp"

namespace whywrong::taxi {

class alignas(64) Router {  // A cache line apart from the next thread's.
 public:
  /// `landmarks` must be those of the through roads. Both must outlive the router.
  Router(const DeadEnds& dead_ends, const Landmarks& landmarks);

  /// Both must be in reach.
  std::int32_t distance(Spot from, Spot to);

 private:
  struct Lead {
    Spot spot;
    int bound;  // On what is left of the way.
  };

  std::int32_t search(Spot from, Spot to);
  bool follow_leads(Spot to);
  void settle(Lead lead);

  const DeadEnds& dead_ends_;
  const Landmarks& landmarks_;
  Streets unsettled_;  // A settled spot is a wall here.
  std::vector<Spot> settled_;
  // A move lowers the bound by 1 or raises it by 1, so the estimate of the whole way stays or
  // grows by 2. Two stacks therefore do for a priority queue.
  std::vector<Lead> leads_;
  std::vector<Lead> detours_;
};

}  // namespace whywrong::taxi
