#include "cli/parse.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <map>

#include "text/error.hpp"

namespace whywrong::cli {
namespace {

void add_parameter(CLI::App& app, const Parameter& parameter, const Console& console) {
  const bool is_flag = parameter.name.starts_with("--") && parameter.value_name.empty();
  CLI::Option* option = is_flag ? app.add_flag(parameter.name) : app.add_option(parameter.name);
  option->description(console.words(parameter.help));
  if (!parameter.value_name.empty()) option->option_text(parameter.value_name);
  if (parameter.repeatable) option->take_all();
}

void add_common_options(CLI::App& app, const Console& console) {
  app.option_defaults()->group(console.words(say("Options", "옵션")));
  app.set_help_flag("-h,--help", console.words(say("Show this help", "도움말을 보여 줍니다")));
  app.set_version_flag("--version", "whywrong " WHYWRONG_VERSION)
      ->description(console.words(say("Show the version", "버전을 보여 줍니다")));
  add_parameter(app,
                {"--lang", "ko|en",
                 say("The language of messages (default: from the locale)",
                     "메시지의 언어 (기본값: 시스템 언어)")},
                console);
}

void describe_tool(CLI::App& app, const Console& console) {
  app.description(console.words(say("Says why a solution to a coding-test problem is wrong.",
                                    "코딩 테스트 풀이가 왜 틀렸는지 알려 줍니다.")));
  const auto formatter = app.get_formatter();
  formatter->column_width(24);
  formatter->label("Usage", console.words(say("Usage", "사용법")));
  formatter->label("Positionals", console.words(say("Arguments", "인자")));
  formatter->label("SUBCOMMAND", "COMMAND");
  add_common_options(app, console);
  app.allow_extras()->require_subcommand(0, 1);
}

void add_command(CLI::App& app, const Command& command, bool in_full, const Console& console) {
  CLI::App& parser = *app.add_subcommand(command.name, console.words(command.summary));
  parser.group(console.words(say("Commands", "명령")));
  if (!in_full) return;
  parser.footer(console.words(command.epilogue));
  for (const Parameter& parameter : command.parameters) add_parameter(parser, parameter, console);
  add_common_options(parser, console);
}

std::vector<Argument> arguments_in_order(const CLI::App& parser) {
  std::vector<Argument> given;
  std::map<const CLI::Option*, std::size_t> taken;
  for (const CLI::Option* option : parser.parse_order()) {
    const std::string& value = option->results().at(taken[option]++);
    given.push_back({option->get_name(), option->get_expected() == 0 ? "" : value});
  }
  return given;
}

void refuse_what_is_left(const CLI::App& app) {
  for (const std::string& word : app.remaining(true)) {
    if (word == "--") continue;
    const Text what = word.starts_with('-') ? say("unknown option", "알 수 없는 옵션")
                      : app.get_subcommands().empty() ? say("unknown command", "알 수 없는 명령")
                                                      : say("surplus argument", "불필요한 인자");
    throw Refusal(say("{} \"{}\"; see --help", "{} \"{}\". --help를 참고하세요", what, word));
  }
}

void refuse_unknown_language(const CLI::App& parser) {
  for (const std::string& language : parser.get_option("--lang")->results()) {
    if (language == "ko" || language == "en") continue;
    throw Refusal(
        say("--lang: expected ko or en, found \"{}\" (for a source's language, use "
            "--language)",
            "--lang: ko나 en이어야 하는데 \"{}\"입니다 (소스의 언어는 --language로 지정합니다)",
            language));
  }
}

}  // namespace

std::optional<Call> parse(std::span<const Command> commands, std::span<const std::string> words,
                          Console& console) {
  CLI::App app("", "whywrong");
  describe_tool(app, console);
  for (const Command& command : commands) {
    // Setting up every command's options would take longer than solving a contest input.
    add_command(app, command, std::ranges::count(words, command.name) > 0, console);
  }

  try {
    app.parse(std::vector(words.rbegin(), words.rend() - 1));
  } catch (const CLI::CallForHelp&) {
    console.print(app.help());
    return std::nullopt;
  } catch (const CLI::CallForVersion& version) {
    console.print(std::string(version.what()) + "\n");
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    const std::string_view what = error.what();
    throw Refusal(say("{} takes exactly one value; see --help",
                      "{} 옵션에는 값이 하나만 필요합니다. --help를 참고하세요",
                      what.substr(0, what.find(':'))));
  }

  refuse_what_is_left(app);
  refuse_unknown_language(app);
  if (app.get_subcommands().empty()) {
    throw Refusal(say("a command is missing\n\n{}", "명령이 빠졌습니다\n\n{}", app.help()));
  }
  const CLI::App& parser = *app.get_subcommands().front();
  refuse_unknown_language(parser);
  return Call{&*std::ranges::find(commands, parser.get_name(), &Command::name),
              {words.front(), arguments_in_order(parser)}};
}

}  // namespace whywrong::cli
