// Says why a program fails, as far as the evidence goes. See docs/diagnosis.md.
#pragma once

#include <cstdint>

#include "check/finding.hpp"
#include "check/judge.hpp"
#include "check/search.hpp"
#include "text/listener.hpp"

namespace whywrong::check {

/// Takes fewer runs than the search did, unless that was very short. Throws WorkersDisagree.
Diagnosis diagnose(Judge& judge, Search search, const Counterexample& counterexample,
                   std::uint64_t seed, Listener& listener);

}  // namespace whywrong::check
