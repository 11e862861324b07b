#include "check/check.hpp"

#include <algorithm>
#include <array>

#include "cli/check_order.hpp"
#include "cli/choose_problem.hpp"
#include "cli/command.hpp"
#include "cli/paths.hpp"
#include "report/html.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"
#include "text/display.hpp"
#include "text/error.hpp"
#include "text/files.hpp"

namespace whywrong::cli {
namespace {

// The same check with its seed fixed, less the options that only say where the report goes.
report::Invocation invocation_of(const Arguments& arguments, std::uint64_t seed) {
  constexpr std::array left_out = {"--json", "--html", "--save", "--seed"};
  const std::string tool = shell_quoted(arguments.tool);
  std::string repeat = tool + " check";
  for (const auto& [name, value] : arguments.given) {
    if (std::ranges::find(left_out, name) != left_out.end()) continue;
    if (name.starts_with("--")) repeat += " " + name;
    if (!value.empty()) repeat += " " + shell_quoted(value);
  }
  return {tool, fmt::format("{} --seed {}", repeat, seed)};
}

void guard_outputs(const Arguments& arguments) {
  std::vector<std::filesystem::path> inputs;
  for (const auto& [name, value] : arguments.given) {
    if (name != "--save" && name != "--html") inputs.push_back(native_path(value));
  }
  const auto save = arguments.path("--save");
  const auto html = arguments.path("--html");
  if (save) guard_output(*save, inputs);
  if (html) guard_output(*html, inputs);
  if (save && html && save->lexically_normal() == html->lexically_normal()) {
    throw Refusal(say("--save and --html name the same file", "--save와 --html의 파일이 같습니다"));
  }
}

// A file that cannot be written must not cost the user their report, so the error waits.
bool try_writing(const std::filesystem::path& path, std::string_view content, Console& console) {
  try {
    write_file(path, content);
    return true;
  } catch (const NoVerdict& failure) {
    console.error(failure.reason());
    return false;
  }
}

Status run_check(const Arguments& arguments, Console& console) {
  const Assignment assignment = read_assignment(arguments, console);
  guard_outputs(arguments);
  const auto problem = open_problem(assignment.problem, arguments, console);
  check::Finding finding = check::check(*problem, assignment.order, console);

  bool written = true;
  if (const auto save = arguments.path("--save"); save && finding.counterexample) {
    written = try_writing(*save, finding.counterexample->given.input, console);
    if (written) finding.saved_at = save;
  }
  const report::Invocation invocation = invocation_of(arguments, finding.seed);
  const report::Story story = report::tell(finding, invocation);
  if (const auto html = arguments.path("--html")) {
    written = try_writing(*html, report::to_html(story, console.locale()), console) && written;
  }
  const Canvas canvas{
      .locale = console.locale(), .columns = Console::columns(), .colour = Console::has_colour()};
  console.print(arguments.find("--json") ? report::to_json(finding, invocation, console.locale())
                                         : report::to_terminal(story, canvas));

  if (!written) return Status::no_verdict;
  return finding.verdict == check::Verdict::passed ? Status::done : Status::failed;
}

std::vector<Parameter> check_parameters() {
  return {
      problem_parameter(),
      {"SOURCE", "",
       say("Your solution, as you saved it. Alone, its path must name the problem: 19238.py",
           "저장한 그대로의 풀이. 이것만 적으면 경로에서 문제를 찾습니다: 19238.py")},
      {"--input", "FILE",
       say("Try this input first (repeatable)", "이 입력부터 실행합니다 (여러 번 가능)"), true},
      {"--expected", "FILE", say("The answer to the --input before it", "바로 앞 --input의 정답"),
       true},
      {"--seed", "S", say("Chooses the inputs (default: 1)", "입력을 고르는 시드 (기본값: 1)")},
      {"--runs", "N",
       say("How many inputs to try (default: about 3,000)", "실행할 입력 수 (기본값: 약 3,000)")},
      {"--time", "SECONDS",
       say("Stop searching after this long (default: 30)", "반례를 찾는 시간 (기본값: 30초)")},
      {"--jobs", "N",
       say("Programs run at once (default: all cores)", "동시에 실행할 수 (기본값: 코어 수)")},
      {"--cold", "",
       say("Start a fresh process for every input", "입력마다 새 프로세스로 실행합니다")},
      {"--json", "", say("Report as one JSON object", "결과를 JSON으로 출력합니다")},
      {"--save", "FILE", say("Write the counterexample here", "반례를 이 파일에 저장합니다")},
      {"--html", "OUT",
       say("Write the report as a page, with the replay", "리플레이가 든 HTML 보고서를 만듭니다")},
      {"--language", "NAME",
       say("The source's language, where its name does not say: pypy, cpp20…",
           "파일 이름만으로 알 수 없을 때의 언어: pypy, cpp20…")},
      {"--command", "COMMAND",
       say("Run this command in place of SOURCE", "SOURCE 대신 이 명령을 실행합니다")},
      archive_parameter(),
      {"--reference", "SOURCE",
       say("For any problem: a right solution, however slow",
           "다른 문제용: 느려도 확실한 정답 풀이")},
      {"--generator", "SOURCE",
       say("Prints one input; its first argument is the seed",
           "입력 하나를 출력하는 생성기. 첫 인자는 시드")},
      {"--validator", "SOURCE",
       say("Exits with 0 for a valid input; allows shrinking",
           "올바른 입력이면 0으로 끝나는 검증기. 반례를 줄일 때 필요")},
      {"--checker", "SOURCE",
       say("Judges an output where several are right",
           "정답이 여럿일 때 출력을 채점하는 프로그램")},
  };
}

}  // namespace

Command check_command() {
  return {"check",
          say("Find the smallest input on which a solution fails, and say why",
              "풀이가 틀리는 가장 작은 입력을 찾고 이유를 알려 줍니다"),
          check_parameters(),
          say("Exit status: 0 passed, 1 failed, 2 wrong usage, 3 no verdict.\n"
              "Examples:\n"
              "  whywrong check taxi Solution.java\n"
              "  whywrong check main.py --reference brute.cpp --generator gen.py",
              "종료 코드: 0 통과, 1 실패, 2 잘못된 사용법, 3 판정 불가.\n"
              "예:\n"
              "  whywrong check 택시 Solution.java\n"
              "  whywrong check main.py --reference brute.cpp --generator gen.py"),
          run_check};
}

}  // namespace whywrong::cli
