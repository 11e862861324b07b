#include <limits>

#include "cli/choose_problem.hpp"
#include "cli/command.hpp"

namespace whywrong::cli {
namespace {

Status run_gen(const Arguments& arguments, Console& console) {
  const auto seed = arguments.number("--seed", 0, std::numeric_limits<std::uint64_t>::max());
  const auto problem = open_problem(arguments.required("PROBLEM"), arguments, console);
  console.print(problem->generate(seed.value_or(1), arguments.find("--shape").value_or("")));
  return Status::done;
}

}  // namespace

Command gen_command() {
  return {"gen",
          say("Print one valid input", "올바른 입력 하나를 만들어 출력합니다"),
          {problem_parameter(),
           {"--seed", "S",
            say("The same seed gives the same input (default: 1)",
                "시드가 같으면 입력도 같습니다 (기본값: 1)")},
           {"--shape", "NAME",
            say("A kind of input; `problems PROBLEM` lists them",
                "입력의 종류. 목록은 `problems PROBLEM`으로 봅니다")},
           archive_parameter()},
          say("Example: whywrong gen taxi --shape tie --seed 7",
              "예: whywrong gen 택시 --shape tie --seed 7"),
          run_gen};
}

}  // namespace whywrong::cli
