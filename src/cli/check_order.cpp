#include "cli/check_order.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <thread>

#include "cli/choose_problem.hpp"
#include "cli/paths.hpp"
#include "problems/builtins.hpp"
#include "text/error.hpp"
#include "text/files.hpp"

namespace whywrong::cli {
namespace {

std::vector<check::OwnInput> own_inputs(const Arguments& arguments) {
  std::vector<check::OwnInput> inputs;
  for (const auto& [name, value] : arguments.given) {
    if (name == "--input") inputs.push_back({value == "-" ? "/dev/stdin" : native_path(value)});
    if (name != "--expected") continue;
    if (inputs.empty() || inputs.back().expected) {
      throw Refusal(say("--expected {} needs an --input of its own before it",
                        "--expected {} 앞에 짝이 되는 --input이 있어야 합니다", value));
    }
    inputs.back().expected = native_path(value);
  }
  return inputs;
}

std::chrono::duration<double> search_time(const std::string& text) {
  constexpr double most_seconds = 1e6;
  double seconds = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, seconds);
  if (error != std::errc() || end != last || !(seconds >= 0 && seconds <= most_seconds)) {
    throw Refusal(say("--time: expected a number of seconds, found \"{}\"",
                      "--time: 초 단위의 수여야 하는데 \"{}\"입니다", text));
  }
  return std::chrono::duration<double>(seconds);
}

bool brings_own_programs(const Arguments& arguments) {
  const folder::Options own = folder_options(arguments);
  return own.reference || own.generator || own.validator || own.checker;
}

// For `check SOURCE`. Empty when the user's own programs or samples are the problem.
std::string implied_problem(const std::filesystem::path& source, const Arguments& arguments,
                            Console& console) {
  if (brings_own_programs(arguments)) return {};
  const std::optional<std::string> guess = problem_in_path(source);
  const bool builtin = guess && find_builtin(*guess) != nullptr;
  if (!builtin && arguments.find("--expected")) return {};
  if (!guess) {
    throw Refusal(say(
        "the path {0} does not say which problem it solves. Name it, as in `check taxi {0}`; or "
        "give --reference and --generator, or --input and --expected",
        "{0} 경로만으로는 어떤 문제인지 알 수 없습니다. `check 택시 {0}`처럼 문제를 적거나, "
        "--reference와 --generator 또는 --input과 --expected를 지정하세요",
        source.string()));
  }
  console.note(
      say("going by its path, the problem is {}", "경로를 보고 {} 문제로 검사합니다", *guess));
  return *guess;
}

// People reuse main.py and gen.py for the next problem, where the last counterexample need not
// even be valid. So the programs that define the inputs count by content.
std::string identity_of(const Assignment& assignment, const Arguments& arguments) {
  namespace fs = std::filesystem;
  const Problem* builtin = find_builtin(assignment.problem);
  const auto* source = std::get_if<run::Source>(&assignment.order.program);
  std::string identity = builtin != nullptr ? builtin->name() : assignment.problem;
  identity += source != nullptr ? fs::absolute(source->path).lexically_normal().string()
                                : fs::current_path().string() + *arguments.find("--command");
  for (const char* name : {"--generator", "--validator"}) {
    if (const auto path = arguments.path(name)) identity += read_file(*path);
  }
  return identity;
}

void choose_program(Assignment& assignment, const Arguments& arguments, Console& console) {
  // With one positional argument the parser calls it PROBLEM, though it may be the SOURCE.
  const std::optional<std::string> first = arguments.find("PROBLEM");
  const std::optional<std::string> second = arguments.find("SOURCE");
  if (const auto command = arguments.find("--command")) {
    if (second) {
      throw Refusal(say("give either SOURCE or --command, not both",
                        "SOURCE와 --command는 둘 중 하나만 지정하세요"));
    }
    const bool own = brings_own_programs(arguments) || arguments.find("--expected");
    assignment.problem = own ? first.value_or("") : arguments.required("PROBLEM");
    assignment.order.program = check::CommandLine{*command};
    return;
  }

  const bool only_source = first && !second && find_builtin(*first) == nullptr;
  const auto source = native_path(only_source ? *first : arguments.required("SOURCE"));
  open_file(source);  // A mistyped path should be the first thing that the user hears of.
  assignment.problem = only_source ? implied_problem(source, arguments, console) : *first;
  assignment.order.program = run::Source{source, arguments.find("--language").value_or("")};
}

}  // namespace

Assignment read_assignment(const Arguments& arguments, Console& console) {
  constexpr std::uint64_t most_runs = 1'000'000'000;
  constexpr std::uint64_t most_jobs = 256;

  Assignment assignment;
  check::Order& order = assignment.order;
  order.inputs = own_inputs(arguments);
  order.seed = arguments.number("--seed", 0, std::numeric_limits<std::uint64_t>::max());
  order.runs = arguments.number("--runs", 1, most_runs);
  order.jobs = arguments.number("--jobs", 1, most_jobs)
                   .value_or(std::max(1U, std::thread::hardware_concurrency()));
  order.cold = arguments.find("--cold").has_value();
  if (const auto time = arguments.find("--time")) order.time = search_time(*time);

  choose_program(assignment, arguments, console);
  if (find_builtin(assignment.problem) != nullptr && brings_own_programs(arguments)) {
    throw Refusal(
        say("{} is built in, with a reference and generators of its own; leave the "
            "problem out to use yours",
            "{} 문제는 정답 풀이와 생성기가 내장되어 있습니다. 직접 만든 것을 쓰려면 문제 "
            "이름을 빼세요",
            assignment.problem));
  }
  order.identity = identity_of(assignment, arguments);
  return assignment;
}

}  // namespace whywrong::cli
