#include "problems/folder/helper.hpp"

#include <algorithm>
#include <atomic>
#include <span>
#include <thread>

#include "problems/folder/archive.hpp"
#include "run/crash.hpp"
#include "text/display.hpp"

namespace whywrong::folder {
namespace {

constexpr std::size_t quoted_lines = 12;
constexpr std::size_t quoted_columns = 200;

/// A brute force is slow, and a generator or validator is built without optimisation.
run::Limits generous(const run::Limits& contest) {
  constexpr std::chrono::seconds extra_time(10);
  constexpr std::size_t least_memory = 1024 * run::megabyte;
  return {contest.time * 2 + extra_time, std::max(contest.memory_bytes * 2, least_memory),
          largest_text};
}

Text title_of(Role role, std::string_view file_name) {
  const std::string name = printable(file_name);
  switch (role) {
    case Role::reference:
      return say("the reference {}", "정답 코드({})", name);
    case Role::generator:
      return say("the generator {}", "생성기({})", name);
    case Role::validator:
      return say("the validator {}", "검증기({})", name);
    case Role::checker:
      break;
  }
  return say("the checker {}", "체커({})", name);
}

std::string quotation(std::span<const std::string_view> lines) {
  std::string shown;
  for (const std::string_view line : lines) {
    if (!shown.empty()) shown += "\n  ";
    shown += clipped(printable(line), quoted_columns);
  }
  return shown;
}

Text compile_failure(Role role, const run::Source& source, const std::string& message) {
  std::vector<std::string_view> lines = lines_of(trimmed(message));
  lines.resize(std::min(lines.size(), quoted_lines));
  Text failure = say("{} does not compile:\n  {}", "{}가 컴파일되지 않습니다:\n  {}",
                     title_of(role, source.path.filename().string()), quotation(lines));
  if (!source.include_folders.empty() || message.find("testlib.h") == std::string::npos) {
    return failure;
  }
  return say("{}\nPut testlib.h beside it, or give --archive a clone of the archive: {}",
             "{}\ntestlib.h를 같은 폴더에 두거나 --archive로 아카이브를 지정하세요: {}", failure,
             clone_command);
}

run::Program build_one(Role role, const run::Source& source) {
  auto result = run::build(source);
  if (const auto* error = std::get_if<run::CompileError>(&result)) {
    throw NoVerdict(compile_failure(role, source, error->message));
  }
  return std::get<run::Program>(std::move(result));
}

run::Program build_first(Role role, const std::vector<run::Source>& sources) {
  std::exception_ptr first_failure;
  for (const run::Source& source : sources) {
    try {
      return build_one(role, source);
    } catch (const std::exception&) {
      if (!first_failure) first_failure = std::current_exception();
    }
  }
  std::rethrow_exception(first_failure);
}

Text how_it_ended(const run::Program& program, const run::Outcome& outcome) {
  switch (outcome.ending) {
    case run::Ending::time_limit:
      return say("ran out of time", "시간 초과");
    case run::Ending::memory_limit:
      return say("ran out of memory", "메모리 초과");
    case run::Ending::output_limit:
      return say("printed too much", "출력 초과");
    case run::Ending::finished:
    case run::Ending::crashed:
      break;
  }
  if (const auto crash = run::read_crash(program, outcome)) {
    return say("crashed with {}", "런타임 에러 {}", printable(crash->kind));
  }
  return say("ended with exit status {}", "종료 코드 {}", outcome.exit_status);
}

}  // namespace

struct Helper::Built {
  Built(run::Program built, const ContestLimits& contest, Listener& listener)
      : program(std::move(built)),
        allowance(run::allowance(program, contest.time, contest.memory_mb)),
        runner(program, generous(allowance), listener) {}

  run::Program program;
  run::Limits allowance;
  run::Runner runner;
  std::atomic<std::chrono::microseconds::rep> time_spent = 0;
};

Helper::Helper(Role role, std::vector<run::Source> sources, ContestLimits contest,
               Listener& listener)
    : role_(role),
      built_(std::async(
          std::launch::deferred, [role, sources = std::move(sources), contest, &listener] {
            return std::make_shared<Built>(build_first(role, sources), contest, listener);
          })) {}

void Helper::build() const {
  built_.get();
}

Text Helper::title() const {
  return title_of(role_, built().program.file_name);
}

std::chrono::milliseconds Helper::contest_time() const {
  return built().allowance.time;
}

std::chrono::microseconds Helper::time_spent() const {
  return std::chrono::microseconds(built().time_spent);
}

run::Outcome Helper::run(const run::Request& request) const {
  // A warm worker cannot hold the largest outputs, so those are allowed only when they come.
  run::Request modest = request;
  modest.output_bytes = 32 * run::megabyte;
  run::Outcome outcome = built().runner.run(modest);
  if (outcome.ending == run::Ending::output_limit) outcome = built().runner.run(request);
  const std::chrono::microseconds limit = request.time.value_or(generous(built().allowance).time);
  built().time_spent +=
      (outcome.ending == run::Ending::time_limit ? limit : outcome.cpu_time).count();
  return outcome;
}

std::string Helper::output(run::Request request, const Text& occasion) const {
  run::Outcome outcome = run(request);
  if (outcome.warm && outcome.ending == run::Ending::crashed) {
    request.cold = true;
    outcome = run(request);
  }
  if (outcome.ending != run::Ending::finished) throw failure(outcome, occasion);
  return std::move(outcome.output);
}

bool Helper::exited(const run::Outcome& outcome) const {
  if (outcome.ending != run::Ending::crashed) return outcome.ending == run::Ending::finished;
  return outcome.signal == 0 && !run::read_crash(built().program, outcome);
}

std::string Helper::last_words(const run::Outcome& outcome) const {
  const bool stdout_is_a_message = role_ == Role::validator || role_ == Role::checker;
  const std::string words = run::with_saved_names(
      built().program,
      outcome.errors.empty() && stdout_is_a_message ? outcome.output : outcome.errors);
  const std::vector<std::string_view> lines = lines_of(trimmed(words));
  return quotation(std::span(lines).last(std::min(lines.size(), quoted_lines)));
}

HelperFailure Helper::failure(const run::Outcome& outcome, const Text& occasion) const {
  const std::string words = last_words(outcome);
  HelperFailure failed(say("{0} {1} on {2}{3}", "{2}에서 {0}가 실패했습니다: {1}{3}", title(),
                           how_it_ended(built().program, outcome), occasion,
                           words.empty() ? words : "\n  " + words));
  if (outcome.ending == run::Ending::crashed) failed.crashed = this;
  return failed;
}

void build_side_by_side(std::vector<const Helper*> helpers) {
  std::erase(helpers, nullptr);
  std::atomic<std::size_t> next = 0;
  const auto build_the_rest = [&] {
    for (std::size_t index = next++; index < helpers.size(); index = next++) {
      helpers[index]->build();
    }
  };
  {
    const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
    std::vector<std::future<void>> builders;
    while (builders.size() < std::min(cores, helpers.size())) {
      builders.push_back(std::async(std::launch::async, build_the_rest));
    }
  }
  // A helper remembers its failure, so which one is reported does not depend on timing.
  for (const Helper* helper : helpers) helper->build();
}

}  // namespace whywrong::folder
