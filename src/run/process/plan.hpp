// How limits, a runtime and an environment turn into the plan for a box.
#pragma once

#include "run/outcome.hpp"
#include "run/process/box.hpp"
#include "run/program.hpp"
#include "run/tool.hpp"

namespace whywrong::run::process {

inline constexpr std::size_t largest_scratch_file = 64 * megabyte;

/// A fresh process for each run, as the judge would start it.
Plan plan_for(const Program& program, const Limits& limits);

Plan plan_for(const ToolCall& call);

/// The runtime has said, in its own words, that it could not get more memory.
bool ran_out_of_memory(Runtime runtime, const Outcome& outcome);

}  // namespace whywrong::run::process
