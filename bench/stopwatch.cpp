#include "stopwatch.hpp"

#include <fcntl.h>
#include <sched.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <stdexcept>

#include "text/files.hpp"

namespace whywrong::bench {
namespace {

rusage await_success(pid_t child, const std::string& name) {
  int status = 0;
  rusage usage{};
  if (child <= 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
    throw std::runtime_error(name + " failed");
  }
  return usage;
}

Timing time_once(Job job) {
  std::array<int, 2> pipe_ends{};
  if (pipe2(pipe_ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, job.input.path().c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&files, pipe_ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  std::vector<char*> arguments(job.command.size() + 1);
  std::ranges::transform(job.command, arguments.begin(), [](auto& word) { return word.data(); });

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  posix_spawn(&child, arguments[0], &files, nullptr, arguments.data(), environ);
  const rusage usage = await_success(child, job.command[0]);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;

  posix_spawn_file_actions_destroy(&files);
  close(pipe_ends[1]);
  std::string output(64, '\0');  // An answer is one number.
  output.resize(std::max<ssize_t>(0, read(pipe_ends[0], output.data(), output.size())));
  close(pipe_ends[0]);
  return {taken.count(), static_cast<double>(usage.ru_maxrss) / 1024, output};
}

}  // namespace

InputFile::InputFile(const std::function<std::string()>& make) {
  std::string name = std::filesystem::temp_directory_path() / "whywrong-bench-XXXXXX";
  if (close(mkstemp(name.data())) != 0) throw std::runtime_error("cannot create " + name);
  path_ = name;
  const pid_t child = fork();
  if (child == 0) {
    write_file(path_, make());
    _exit(0);
  }
  await_success(child, "making an input");
}

InputFile::~InputFile() {
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
}

std::vector<Timing> race(const std::vector<Job>& jobs, int rounds) {
  std::vector<std::vector<Timing>> runs(jobs.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t job = 0; job < jobs.size(); ++job) runs[job].push_back(time_once(jobs[job]));
  }
  std::vector<Timing> medians;
  for (std::vector<Timing>& timings : runs) {
    std::ranges::sort(timings, {}, &Timing::seconds);
    medians.push_back(timings[timings.size() / 2]);
  }
  return medians;
}

void keep_to_processors(int count) {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  for (int processor = 0; CPU_COUNT(&allowed) > count; ++processor) CPU_CLR(processor, &allowed);
  sched_setaffinity(0, sizeof allowed, &allowed);
}

}  // namespace whywrong::bench
