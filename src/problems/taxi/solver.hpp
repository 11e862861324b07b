// The fast Taxi solver.
// docs/taxi.md has the method.
#pragma once

#include <cstdint>

#include "text/listener.hpp"
#include "text/reader.hpp"
#include "whywrong/taxi.hpp"

namespace whywrong::taxi {

/// Reads one input and solves it.
std::int64_t solve(Reader& reader, Listener& listener);

}  // namespace whywrong::taxi
