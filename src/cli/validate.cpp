#include "cli/choose_problem.hpp"
#include "cli/command.hpp"
#include "cli/paths.hpp"
#include "text/display.hpp"

namespace whywrong::cli {
namespace {

Status run_validate(const Arguments& arguments, Console& console) {
  const auto problem = open_problem(arguments.required("PROBLEM"), arguments, console);
  InputFile input(arguments, console);
  const std::vector<Text> breaches = problem->validate(input.stream(), console);
  const Text result = breaches.empty() ? say("valid: within the contest's limits",
                                             "올바른 입력입니다: 문제의 제한을 지킵니다")
                                       : join(breaches, "\n");
  console.print(printable(console.words(result)) + "\n");
  return breaches.empty() ? Status::done : Status::failed;
}

}  // namespace

Command validate_command() {
  return {"validate",
          say("Say whether an input is within the contest's limits",
              "입력이 문제의 제한을 지키는지 확인합니다"),
          {problem_parameter(), file_parameter(), archive_parameter()},
          say("Exit status: 0 valid, 1 breaks a rule or a limit, 2 unreadable.\n"
              "Example: whywrong validate taxi input.txt",
              "종료 코드: 0 올바름, 1 규칙이나 제한 위반, 2 읽을 수 없음.\n"
              "예: whywrong validate 택시 input.txt"),
          run_validate};
}

}  // namespace whywrong::cli
