#include "problems/replay.hpp"

#include <array>
#include <iostream>

#include "cli/choose_problem.hpp"
#include "cli/command.hpp"
#include "cli/paths.hpp"
#include "problems/rulebook.hpp"
#include "report/page/page.hpp"
#include "report/replay/frames.hpp"
#include "report/replay/player.hpp"
#include "text/files.hpp"

namespace whywrong::cli {
namespace {

Status run_replay(const Arguments& arguments, Console& console) {
  const Rulebook& rulebook = builtin_rulebook(arguments.required("PROBLEM"));
  MistakeSet mistakes;
  for (const auto& [name, value] : arguments.given) {
    if (name != "--mistake") continue;
    find_mistake(rulebook, value);
    mistakes.push_back(value);
  }
  const auto html = arguments.path("--html");
  if (html) guard_output(*html, std::array{arguments.path("FILE").value_or("/dev/stdin")});

  InputFile input(arguments, console);
  const Replay replay = rulebook.replay(input.stream(), mistakes, console);
  const Locale locale = console.locale();
  if (html) {
    const page::Listing listing{console.words(say("input", "입력")), replay.input};
    write_file(*html, page::to_html({.title = replay.title.in(locale),
                                     .locale = locale,
                                     .blocks = {page::ReplayHere{}, listing},
                                     .replay = &replay}));
    console.note(say("wrote {}", "{} 파일을 만들었습니다", html->string()));
  } else if (!play(replay, locale, Console::has_colour())) {
    print_frames(std::cout, replay, locale);
  }
  return Status::done;
}

}  // namespace

Command replay_command() {
  return {
      "replay",
      say("Show a run step by step", "실행 과정을 한 단계씩 보여 줍니다"),
      {builtin_parameter(),
       file_parameter(),
       {"--mistake", "ID",
        say("Show the run with this mistake beside the right one (repeatable)",
            "이 실수를 한 실행을 올바른 실행 옆에 보여 줍니다 (여러 번 가능)"),
        true},
       {"--html", "OUT",
        say("Write one self-contained page instead", "터미널 대신 HTML 파일 하나로 저장합니다")}},
      say("On a terminal it is a player; piped, it prints every frame.\n"
          "Example: whywrong replay snake input.txt --mistake tail-leaves-first",
          "터미널에서는 플레이어가 열리고, 파이프로 보내면 모든 장면을 출력합니다.\n"
          "예: whywrong replay 뱀 input.txt --mistake tail-leaves-first"),
      run_replay};
}

}  // namespace whywrong::cli
