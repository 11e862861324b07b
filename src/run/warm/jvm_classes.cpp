#include "run/warm/jvm_classes.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>

#include "embedded/classfile_java.hpp"
#include "embedded/programclasses_java.hpp"
#include "embedded/run_java.hpp"
#include "embedded/worker_java.hpp"
#include "run/build.hpp"
#include "run/process/descriptor.hpp"
#include "run/tool.hpp"
#include "text/display.hpp"
#include "text/error.hpp"
#include "text/files.hpp"

namespace whywrong::run::warm {
namespace {

namespace fs = std::filesystem;

struct JavaFile {
  const char* name;
  std::string_view text;
};

constexpr std::array java_files = {
    JavaFile{"ClassFile.java", embedded::classfile_java},
    JavaFile{"ProgramClasses.java", embedded::programclasses_java},
    JavaFile{"Run.java", embedded::run_java},
    JavaFile{"Worker.java", embedded::worker_java},
};

/// The classes are made for Java 11, so one build serves every JDK.
fs::path folder_for_these_sources() {
  std::string sources;
  for (const JavaFile& file : java_files) sources += file.text;
  return cache_folder() / fmt::format("jvm-worker-{:016x}", std::hash<std::string>()(sources));
}

void compile_in(const fs::path& folder, const Program& program) {
  const fs::path javac = fs::path(program.launcher.front()).replace_filename("javac");
  ToolCall call = {.command = {javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC",
                               "-XDstringConcat=inline", "--release", "11", "-d", "."},
                   .folder = folder,
                   .readable = program.readable};
  for (const JavaFile& file : java_files) {
    write_file(folder / file.name, file.text);
    call.command.emplace_back(file.name);
  }
  const Outcome outcome = run_tool(call);
  if (outcome.ending != Ending::finished) {
    const std::string first_line = outcome.errors.substr(0, outcome.errors.find('\n'));
    throw NoVerdict(say("javac failed: {}", "javac 실패: {}", printable(first_line)));
  }
}

}  // namespace

fs::path jvm_worker_classes(const Program& program) {
  fs::path folder = folder_for_these_sources();
  std::error_code ignored;  // Writing the sources will name the cause.
  fs::create_directories(folder, ignored);
  const process::Descriptor lock(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  flock(lock.number(), LOCK_EX);
  if (!fs::exists(folder / "complete", ignored)) {
    compile_in(folder, program);
    write_file(folder / "complete", "");
  }
  return folder;
}

}  // namespace whywrong::run::warm
