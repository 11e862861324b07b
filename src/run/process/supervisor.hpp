// The supervisor: the tool's own binary, started again as a small process that runs programs.
//
// Being small, it lends them none of the tool's memory. Being apart, it outlives the tool for a
// moment: when its socket closes, however the tool has ended, it kills the programs and removes
// their files. So the tool needs no signal handlers.
#pragma once

#include <string>
#include <vector>

namespace whywrong::run::process {

/// Any binary that calls this function becomes a supervisor, before its `main`, when it is started
/// with this environment. That is how test binaries get one too.
std::vector<std::string> supervisor_environment();

}  // namespace whywrong::run::process
