// The JVM worker's class files, compiled on the user's machine.
#pragma once

#include <filesystem>

#include "run/program.hpp"

namespace whywrong::run::warm {

/// A folder in the cache. Safe from several threads and processes at once. Throws NoVerdict if
/// there is no javac beside the program's `java`, or if it fails.
std::filesystem::path jvm_worker_classes(const Program& program);

}  // namespace whywrong::run::warm
