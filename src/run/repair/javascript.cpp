// JavaScript that reads a file, or is written as an ES module.
#include <algorithm>

#include "run/repair/repairs.hpp"

namespace whywrong::run {
namespace {

/// `process.platform === "linux" ? "/dev/stdin" : "input.txt"` and its like are right as they are.
bool chooses_by_platform(const Draft& draft) {
  const auto picks_descriptor_0 = [&](std::size_t platform) {
    return draft.mentions(draft.rest_of_statement(platform), "?|: 0");
  };
  const std::vector<std::size_t> tests = draft.find("platform");
  return std::ranges::any_of(tests, picks_descriptor_0) ||
         (!tests.empty() &&
          draft.mentions(draft.all(), R"("/dev/stdin"|'/dev/stdin'|`/dev/stdin`)"));
}

/// What `import BINDINGS from` binds, as the left side of a `const`; empty for a mixed form.
std::string const_bindings(const Draft& draft, Span bindings) {
  if (bindings.size() == 1) return draft.spelling(bindings);
  if (bindings.size() == 3 && draft.at(bindings.begin, "* as")) {
    return std::string(draft[bindings.end - 1].text);
  }
  if (draft.brackets(bindings.begin).end != bindings.end) return {};
  std::string pattern;
  for (std::size_t index = bindings.begin; index < bindings.end; ++index) {
    pattern += draft.at(index, "as") ? ":" : draft[index].text;
  }
  return pattern;
}

void replace_imports(Draft& draft) {
  for (const std::size_t keyword : draft.find("import")) {
    std::size_t from = keyword + 1;
    while (from < draft.all().end && !draft.at(from, "from|;|(|.|:")) ++from;
    if (!draft.at(from, "from") || draft[from + 1].kind != TokenKind::literal) continue;
    const std::string bindings = const_bindings(draft, {keyword + 1, from});
    if (bindings.empty()) continue;
    draft.replace({keyword, from + 1}, fmt::format("const {} = require(", bindings));
    draft.replace(from + 1, fmt::format("{});", draft[from + 1].text));
  }
  draft.commit({"es-import", say("used require in place of import, as the judge needs",
                                 "채점 서버에 맞게 import를 require로 바꿨습니다")});
}

void split_on_any_line_break(Draft& draft) {
  for (const std::size_t dot : draft.find(R"(. split ( "\r\n"|'\r\n'|`\r\n`)")) {
    draft.replace(dot + 3, R"(/\r?\n/)");
  }
  draft.commit({"line-break",
                say(R"(split lines at "\n" too; only Windows ends them in "\r\n")",
                    R"("\r\n"은 Windows의 줄바꿈이라서 "\n"에서도 줄을 나누도록 바꿨습니다)")});
}

}  // namespace

void redirect_javascript_files(Draft& draft) {
  if (chooses_by_platform(draft)) return;
  for (const Call& call : draft.calls("readFileSync|readFile|createReadStream")) {
    if (call.arguments.empty() || draft.at(call.whole.end, "{")) continue;
    const bool of_fs =
        draft.at(call.whole.begin - 1, ".") || !draft.at(call.whole.begin, "readFile");
    const Span path = call.arguments[0];
    // `process.argv[2] || "input.txt"` falls back on the file.
    const bool falls_back = draft.mentions(draft.value_of(path), "argv") &&
                            !draft.quotes(draft.value_of(path), "/dev/stdin");
    if (of_fs && (falls_back || is_own_file(draft, path))) draft.replace(path, "'/dev/stdin'");
  }
  draft.commit(input_file_repair());
}

void repair_javascript_form(Draft& draft) {
  replace_imports(draft);
  split_on_any_line_break(draft);
}

}  // namespace whywrong::run
