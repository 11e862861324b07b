#include "cli/choose_problem.hpp"

#include <algorithm>
#include <cstdlib>

#include "cli/paths.hpp"
#include "problems/builtins.hpp"
#include "problems/rulebook.hpp"
#include "text/error.hpp"

namespace whywrong::cli {
namespace {

constexpr std::string_view digits = "0123456789";

std::string builtin_choices() {
  std::string choices;
  for (const Problem* problem : builtin_problems()) {
    choices += fmt::format("{}{} ({})", choices.empty() ? "" : ", ", problem->name(),
                           problem->rulebook()->statement().number);
  }
  return choices;
}

// Runs of four or five digits: shorter ones are weeks and attempts, longer ones dates.
std::vector<std::string> problem_numbers_in(std::string_view name) {
  std::vector<std::string> numbers;
  for (std::size_t start = name.find_first_of(digits); start < name.size();) {
    const std::size_t end = std::min(name.size(), name.find_first_not_of(digits, start));
    if (end - start == 4 || end - start == 5) numbers.emplace_back(name.substr(start, end - start));
    start = name.find_first_of(digits, end);
  }
  return numbers;
}

// A name must be the whole of it: "사다리 조작" is another problem than "사다리".
const Problem* builtin_called(std::string name) {
  std::erase_if(name, [](char byte) {
    return digits.find(byte) != std::string_view::npos || byte == '_' || byte == '-' ||
           byte == '.' || byte == ' ';
  });
  return find_builtin(name);
}

}  // namespace

Parameter problem_parameter() {
  return {"PROBLEM", "",
          say("A name or number from `problems`, a problem folder, or a number in the archive",
              "`problems`에 나오는 이름이나 번호, 문제 폴더, 또는 아카이브의 문제 번호")};
}

Parameter builtin_parameter() {
  return {"PROBLEM", "", say("A built-in problem, by name or number", "내장 문제의 이름이나 번호")};
}

Parameter archive_parameter() {
  return {"--archive", "DIR",
          say("Your clone of the testcase.ac archive (default: $WHYWRONG_ARCHIVE)",
              "testcase.ac 아카이브를 받아 둔 폴더 (기본값: $WHYWRONG_ARCHIVE)")};
}

folder::Options folder_options(const Arguments& arguments) {
  folder::Options options{.archive = arguments.path("--archive"),
                          .reference = arguments.path("--reference"),
                          .generator = arguments.path("--generator"),
                          .validator = arguments.path("--validator"),
                          .checker = arguments.path("--checker")};
  const char* archive = std::getenv("WHYWRONG_ARCHIVE");
  if (!options.archive && archive != nullptr && *archive != '\0') {
    options.archive = native_path(archive);
  }
  return options;
}

std::shared_ptr<const Problem> open_problem(const std::string& name, const Arguments& arguments,
                                            Console& console) {
  if (const Problem* builtin = find_builtin(name)) return {builtin, [](const Problem*) {}};
  return folder::open(native_path(name).string(), folder_options(arguments), console);
}

const Rulebook& builtin_rulebook(const std::string& name) {
  if (const Problem* builtin = find_builtin(name)) return *builtin->rulebook();
  throw Refusal(say("\"{}\" is not a built-in problem; those are {}",
                    "\"{}\"은(는) 내장 문제가 아닙니다. 내장 문제: {}", name, builtin_choices()));
}

std::optional<std::string> problem_in_path(const std::filesystem::path& source) {
  constexpr int most_folders = 3;
  std::filesystem::path place = std::filesystem::absolute(source).lexically_normal();
  place.replace_extension();
  for (int folders = 0; folders <= most_folders; ++folders, place = place.parent_path()) {
    const std::string name = place.filename().string();
    const std::vector<std::string> numbers = problem_numbers_in(name);
    for (const std::string& number : numbers) {
      if (const Problem* builtin = find_builtin(number)) return builtin->name();
    }
    if (!numbers.empty()) return folders <= 1 ? std::optional(numbers.front()) : std::nullopt;
    if (const Problem* builtin = builtin_called(name)) return builtin->name();
  }
  return std::nullopt;
}

}  // namespace whywrong::cli
