#include "problems/folder/open.hpp"

#include "problems/folder/archive.hpp"
#include "problems/folder/layout.hpp"
#include "problems/folder/problem.hpp"
#include "text/display.hpp"
#include "text/error.hpp"
#include "text/files.hpp"

namespace whywrong::folder {
namespace {

namespace fs = std::filesystem;

bool is_number(std::string_view name) {
  return name.find_first_not_of("0123456789") == std::string_view::npos;
}

Text not_found(std::string_view name, const Options& options) {
  const Text own = say("give your own with --reference SOURCE and --generator SOURCE",
                       "--reference와 --generator로 직접 만든 정답 코드와 생성기를 지정하세요");
  if (options.archive) {
    return say(
        "there is no problem {0}: it is not built in, not a folder, and not in the archive "
        "{1}. Update the clone, or {2}",
        "문제를 찾을 수 없습니다: {0}. 내장 문제나 폴더가 아니고 아카이브({1})에도 "
        "없습니다. 아카이브를 갱신하거나 {2}",
        printable(name), printable(options.archive->string()), own);
  }
  return say(
      "there is no problem {0}: it is not built in (see `whywrong problems`) and not a "
      "folder. For thousands more, run\n  {1}\nand name the clone with --archive DIR or "
      "WHYWRONG_ARCHIVE; or {2}",
      "문제를 찾을 수 없습니다: {0}. 내장 문제(`whywrong problems`)도 폴더도 아닙니다. "
      "수천 문제가 든 아카이브를\n  {1}\n로 내려받아 --archive나 WHYWRONG_ARCHIVE로 "
      "지정하거나, {2}",
      printable(name), clone_command, own);
}

Layout find_layout(std::string_view name, const Options& options, Listener& listener) {
  std::error_code ignored;
  std::optional<Layout> local;
  if (fs::is_directory(name, ignored)) local = read_layout(name);
  // People keep their own solution in a folder named after the problem's number.
  if (local && (!local->references.empty() || !is_number(name))) return *local;
  if (options.archive) {
    if (const auto folder = find_in_archive(*options.archive, name)) return read_layout(*folder);
  }
  if (local && (local->has_inputs() || local->validator)) return *local;
  if (!options.reference || !is_number(name)) throw Refusal(not_found(name, options));
  listener.note(say("problem {} was not found, so only the programs given are used",
                    "{}번 문제를 찾지 못해 직접 지정한 프로그램만 씁니다", name));
  return {};
}

run::Source given(const fs::path& path, run::Purpose purpose) {
  open_file(path);  // Refuses a mistyped name before anything is compiled.
  return {.path = path, .purpose = purpose};
}

void put_in_given_programs(Layout& layout, const Options& options) {
  if (options.reference) layout.references = {given(*options.reference, run::Purpose::judged)};
  if (options.generator) layout.generators = {given(*options.generator, run::Purpose::helper)};
  if (options.validator) layout.validator = given(*options.validator, run::Purpose::helper);
  if (options.checker) layout.checker = given(*options.checker, run::Purpose::helper);
}

void offer_testlib(Layout& layout, const Options& options) {
  const auto offer = [&](run::Source& source) {
    if (auto folder = find_testlib(source.path, options.archive))
      source.include_folders = {*folder};
  };
  for (run::Source& reference : layout.references) offer(reference);
  for (run::Source& generator : layout.generators) offer(generator);
  for (FixedInput& fixed : layout.fixed) {
    if (fixed.generator) offer(*fixed.generator);
  }
  if (layout.validator) offer(*layout.validator);
  if (layout.checker) offer(*layout.checker);
}

}  // namespace

std::unique_ptr<Problem> open(std::string_view name, const Options& options, Listener& listener) {
  Layout layout = name.empty() ? Layout() : find_layout(name, options, listener);
  layout.name = name.empty() ? "custom" : name;
  put_in_given_programs(layout, options);
  offer_testlib(layout, options);
  if (!name.empty() && !layout.has_inputs() && layout.references.empty() && !layout.validator) {
    throw Refusal(say(
        "the folder of {} has no correct_*, generator_*, *.in or validator file: supply a right "
        "program with --reference SOURCE and a generator with --generator SOURCE",
        "{} 폴더에 correct_*, generator_*, *.in, validator 파일이 없습니다. --reference로 정답 "
        "코드를, --generator로 생성기를 지정하세요",
        printable(name)));
  }
  return make_problem(std::move(layout), listener);
}

}  // namespace whywrong::folder
