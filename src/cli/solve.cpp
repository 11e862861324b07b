#include "cli/choose_problem.hpp"
#include "cli/command.hpp"
#include "cli/paths.hpp"

namespace whywrong::cli {
namespace {

Status run_solve(const Arguments& arguments, Console& console) {
  const auto problem = open_problem(arguments.required("PROBLEM"), arguments, console);
  InputFile input(arguments, console);
  console.print(problem->solve(input.stream(), console) + "\n");
  return Status::done;
}

}  // namespace

Command solve_command() {
  return {"solve",
          say("Print the right answer for an input", "입력의 정답을 출력합니다"),
          {problem_parameter(), file_parameter(), archive_parameter()},
          say("Example: whywrong solve snake input.txt", "예: whywrong solve 뱀 input.txt"),
          run_solve};
}

}  // namespace whywrong::cli
