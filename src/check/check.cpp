#include "check/check.hpp"

#include <future>
#include <sstream>
#include <utility>

#include "check/examine.hpp"
#include "check/last_failure.hpp"
#include "check/lineup.hpp"
#include "run/runner.hpp"
#include "text/decode.hpp"
#include "text/display.hpp"
#include "text/error.hpp"
#include "text/files.hpp"

namespace whywrong::check {
namespace {

using Built = std::variant<run::Program, run::CompileError>;

Built build_ordered(const Order& order) {
  if (const auto* source = std::get_if<run::Source>(&order.program)) return run::build(*source);
  return run::program_from_command(std::get<CommandLine>(order.program).text);
}

std::vector<Case> own_cases(const Problem& problem, const Order& order, Listener& listener) {
  std::vector<Case> cases;
  for (const OwnInput& own : order.inputs) {
    std::optional<std::string> answer;
    if (own.expected) answer = to_utf8(read_file(*own.expected)).text;
    std::ifstream file = open_file(own.input);
    auto admitted = problem.admit({file, own.input.string()}, answer);
    if (Case* given = std::get_if<Case>(&admitted)) {
      cases.push_back(std::move(*given));
    } else {
      listener.note(say("skipping {}: {}", "{} 입력은 건너뜁니다: {}",
                        printable(own.input.string()), std::get<Text>(admitted)));
    }
  }
  return cases;
}

// Everything that follows a successful build.
class Hearing {
 public:
  Hearing(const Problem& problem, const Order& order, run::Program program, Listener& listener)
      : order_(order),
        listener_(listener),
        program_(std::move(program)),
        limits_(run::allowance(program_, problem.limits().time, problem.limits().memory_mb)),
        runner_(program_, limits_, listener),
        judge_(
            problem, [this](const run::Request& request) { return runner_.run(request); }, limits_,
            order.jobs) {
    if (order.cold) runner_.go_cold();
  }

  void hold(const Plan& plan, const std::optional<Case>& last_failure, Finding& finding) {
    const Examination examination{plan, order_.time,
                                  [this](const Counterexample& found) { start_sanitizers(found); }};
    try {
      examine(judge_, examination, finding, listener_);
    } catch (const WorkersDisagree&) {
      listener_.note(
          say("a warm worker and a fresh process disagreed; starting again with a fresh "
              "process for every input",
              "빠른 실행과 새 프로세스의 결과가 달라, 입력마다 새 프로세스로 다시 검사합니다"));
      runner_.go_cold();
      examine(judge_, examination, finding, listener_);
    }

    if (last_failure) finding.last_time = fate_of(*last_failure, finding);
    if (finding.counterexample) attach_crashes(finding);
    finding.language = program_.language;
    finding.file_name = program_.file_name;
    finding.repairs = program_.repairs;
    finding.compiler_message = program_.warnings;
    finding.lease = program_.lease;
    finding.limits = limits_;
    finding.worst = judge_.worst();
    finding.runs = judge_.runs();
  }

 private:
  // Rebuilding takes seconds, so it goes on beside the diagnosis.
  void start_sanitizers(const Counterexample& found) {
    const auto* source = std::get_if<run::Source>(&order_.program);
    if (source == nullptr || is_costly(found.verdict) || found.only_extra_lines) return;
    sanitized_ = std::async(std::launch::async, [this, source, input = found.given.input] {
      return run::sanitize(*source, program_, input);
    });
  }

  void attach_crashes(Finding& finding) {
    listener_.progress(say("Looking for the line", "문제가 된 줄 찾는 중"), 0, 0);
    attach_crash(*finding.counterexample);
    if (!finding.diagnosis.second) return;
    start_sanitizers(finding.diagnosis.second->counterexample);
    attach_crash(finding.diagnosis.second->counterexample);
  }

  void attach_crash(Counterexample& found) {
    if (sanitized_.valid()) found.crash = sanitized_.get();
    if (!found.crash && found.verdict == Verdict::runtime_error) {
      found.crash = run::read_crash(program_, found.outcome);
    }
    found.outcome.errors = run::with_saved_names(program_, found.outcome.errors);
  }

  LastTime fate_of(const Case& last_failure, const Finding& finding) {
    if (!finding.counterexample) return LastTime::fixed;
    const bool fails = finding.counterexample->given.input == last_failure.input ||
                       judge_.observe(last_failure).failed();
    return fails ? LastTime::still_fails : LastTime::fixed;
  }

  const Order& order_;
  Listener& listener_;
  run::Program program_;
  run::Limits limits_;
  run::Runner runner_;
  Judge judge_;
  std::future<std::optional<run::Crash>> sanitized_;
};

void update_record(const LastFailure& record, Finding& finding, Listener& listener) {
  if (!finding.counterexample) {
    if (finding.last_time == LastTime::fixed) record.forget();
    return;
  }
  try {
    record.remember(finding.counterexample->given.input);
    finding.saved_at = record.path();
  } catch (const NoVerdict& failure) {
    listener.note(failure.reason());  // The verdict stands without the record.
  }
}

}  // namespace

Finding check(const Problem& problem, const Order& order, Listener& listener) {
  const auto start = std::chrono::steady_clock::now();
  Finding finding{.problem = &problem, .seed = order.seed.value_or(1)};

  listener.progress(say("Compiling", "컴파일하는 중"), 0, 0);
  std::future<Built> building = std::async(std::launch::async, build_ordered, std::cref(order));
  problem.prepare();

  const LastFailure record(problem, order.identity);
  const std::optional<Case> last_failure = order.seed ? std::nullopt : record.recall();
  std::vector<Case> first = own_cases(problem, order, listener);
  if (last_failure) first.insert(first.begin(), *last_failure);
  const Plan plan = made_ahead(
      line_up(std::move(first), problem.plan(finding.seed), order.runs),
      [&] { return building.wait_for(std::chrono::seconds(0)) != std::future_status::ready; });

  Built built = building.get();
  if (auto* error = std::get_if<run::CompileError>(&built)) {
    finding.verdict = Verdict::compile_error;
    finding.language = std::move(error->language);
    finding.repairs = std::move(error->repairs);
    finding.compiler_message = std::move(error->message);
    finding.compiler_remark = std::move(error->remark);
  } else {
    Hearing(problem, order, std::get<run::Program>(std::move(built)), listener)
        .hold(plan, last_failure, finding);
    update_record(record, finding, listener);
  }
  finding.elapsed =
      std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
  return finding;
}

}  // namespace whywrong::check
