// Starts a process in a group of its own, with no shell involved.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "run/process/protocol.hpp"

namespace whywrong::run::process {

/// The array that exec takes. It points into `words`.
std::vector<char*> exec_array(const std::vector<std::string>& words);

/// For a supervisor: starts the setup's command, within its bounds, with the order's arguments.
/// `handed` become its descriptors 2, 3 and so on. Throws std::system_error if it cannot start.
pid_t spawn_program(const Setup& setup, const Order& order, const std::vector<int>& handed);

/// For the tool, which is large and has threads: starts `command` with `handed` as its
/// descriptors 0, 1 and so on. Throws std::system_error if it cannot start.
pid_t spawn_supervisor(const std::vector<std::string>& command,
                       const std::vector<std::string>& environment, const std::vector<int>& handed);

}  // namespace whywrong::run::process
