// The JVM worker's class files, compiled on the user's machine and kept in the build cache.
#pragma once

#include "run/build/cache.hpp"
#include "run/program.hpp"

namespace whywrong::run::warm {

/// Throws NoVerdict if there is no javac beside the program's `java`, or if it fails.
Lease jvm_worker_classes(const Program& program);

}  // namespace whywrong::run::warm
