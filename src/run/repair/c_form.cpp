// C and C++ as Visual Studio and older compilers let people write it.
#include <algorithm>
#include <array>
#include <set>

#include "run/repair/repairs.hpp"
#include "run/repair/strings.hpp"
#include "text/display.hpp"

namespace whywrong::run {
namespace {

constexpr std::array<std::string_view, 7> windows_headers = {
    "windows.h", "conio.h", "tchar.h", "crtdbg.h", "sdkddkver.h", "targetver.h", "io.h"};

/// Visual Studio's project headers, which bring the standard ones along.
constexpr std::string_view project_headers = R"("pch.h"|"stdafx.h"|"StdAfx.h"|<pch.h>|<stdafx.h>)";

void remove_windows_headers(Draft& draft) {
  for (const std::size_t directive : draft.find("# include")) {
    const std::string name = lower_case(draft[directive + 2].text);
    if (draft.at(directive + 2, project_headers)) {
      draft.replace(directive + 2, "<stdio.h>");
    } else if (name.size() > 2 &&
               std::ranges::count(windows_headers, name.substr(1, name.size() - 2)) > 0) {
      draft.replace(directive + 2, "<stdlib.h>");
    }
  }
  draft.commit({"windows-header",
                say("left out a header that only Windows has", "Windows 전용 헤더를 뺐습니다")});
}

bool defines_function(const Draft& draft, std::string_view name) {
  const auto has_body = [&](const Call& call) {
    return draft.at(call.whole.end, "{") || draft.at(call.whole.begin - 1, "define");
  };
  return std::ranges::any_of(draft.calls(name), has_body) ||
         draft.mentions(draft.all(), fmt::format("define {}", name));
}

void remove_console_calls(Draft& draft) {
  for (const std::string_view name : {"system", "getch", "_getch", "Sleep"}) {
    if (defines_function(draft, name)) continue;
    for (const Call& call : draft.calls(name)) {
      if (name == "system" && !draft.quotes(call.whole)) continue;
      Span whole = call.whole;
      if (draft.at(whole.begin - 3, "std : :")) whole.begin -= 3;
      draft.replace(whole, draft.at(whole.begin - 1, "return|=|(") ? "0" : "(void)0");
    }
  }
  draft.commit({"console-call", say("left out a call to the console, such as system(\"pause\")",
                                    "system(\"pause\") 같은 콘솔 제어 호출을 뺐습니다")});
}

/// For each conversion in a scanf format that stores something, whether scanf_s wants a size.
std::vector<bool> sized_conversions(std::string_view format) {
  std::vector<bool> sized;
  for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
    at = format.find_first_not_of("0123456789hlLIzjt", at + 1);
    if (at == std::string_view::npos) break;
    const char conversion = format[at];
    if (conversion == '%' || conversion == '*') continue;
    sized.push_back(conversion == 'c' || conversion == 's' || conversion == '[');
  }
  return sized;
}

void remove_buffer_sizes(Draft& draft, const Call& call, std::size_t format) {
  if (call.arguments.size() <= format) return;
  const std::vector<bool> sized = sized_conversions(draft.spelling(call.arguments[format]));
  const auto sizes = static_cast<std::size_t>(std::ranges::count(sized, true));
  if (call.arguments.size() != format + 1 + sized.size() + sizes) return;  // Often left out.
  std::size_t argument = format;
  for (const bool has_size : sized) {
    argument += has_size ? 2 : 1;
    const Span size = call.arguments[argument];
    if (has_size) draft.replace({size.begin - 1, size.end}, "");
  }
}

void replace_microsoft_names(Draft& draft) {
  for (const std::string_view name : {"scanf_s", "sscanf_s", "fscanf_s", "printf_s"}) {
    if (defines_function(draft, name)) continue;
    for (const Call& call : draft.calls(name)) {
      draft.replace(call.whole.begin, std::string(name.substr(0, name.size() - 2)));
      if (name != "printf_s") remove_buffer_sizes(draft, call, name == "scanf_s" ? 0 : 1);
    }
  }
  if (!draft.mentions(draft.all(), "define|long __int64")) {
    for (const std::size_t index : draft.find("__int64")) draft.replace(index, "long long");
  }
  for (std::size_t index = 0; index < draft.all().end; ++index) {
    const std::string_view format = draft[index].text;
    if (draft.at(index - 2, "scanf|printf|scanf_s|printf_s (") && contains(format, "%I64") &&
        !contains(format, "\n")) {
      draft.replace(index, replaced(format, "%I64", "%ll"));
    }
  }
  draft.commit({"microsoft-name",
                say("used the standard form of a Visual Studio name, such as scanf for scanf_s",
                    "scanf_s 같은 Visual Studio 전용 표현을 표준 표현으로 바꿨습니다")});
}

void make_main_return_int(Draft& draft) {
  for (const Call& main : draft.calls("void main")) {
    draft.replace(main.whole.begin, "signed");  // Not `int`, which people define as `long long`.
    const Span body = draft.brackets(main.whole.end);
    for (std::size_t index = body.begin; index < body.end; ++index) {
      const bool lambda = draft.at(index, "] (") && draft.at(draft.brackets(index + 1).end, "{");
      if (lambda) index = draft.brackets(draft.brackets(index + 1).end).end - 1;
      if (draft.at(index, "return ;")) draft.replace(index, "return 0");
    }
  }
  draft.commit(
      {"void-main", say("made void main return int", "void main을 int main으로 바꿨습니다")});
}

/// The name in "'int y1' redeclared" or "'char map [9][9]' redeclared", given the quoted part.
std::string_view declared_name(std::string_view declaration) {
  declaration = trimmed(declaration.substr(0, declaration.find_first_of("[(")));
  return declaration.substr(declaration.find_last_of(" *&") + 1);
}

std::set<std::string> clashing_names(std::string_view messages) {
  std::set<std::string> names;
  for (const std::string_view line : lines_of(messages)) {
    const auto says = [&](std::string_view words) { return contains(line, words); };
    const bool ambiguous = says("error: reference to '") && says("' is ambiguous");
    if (!ambiguous && !says("' redeclared as different kind") && !says("multiple definition of")) {
      continue;
    }
    const std::string_view quoted = line.substr(line.find_first_of("'`") + 1);
    const std::string_view name = declared_name(before(quoted, "'"));
    if (!name.empty() && name != "main") names.emplace(name);
  }
  return names;
}

/// `std::size`, `queue.size()` and `time(NULL)` mean the library's, whatever else has the name.
bool means_the_librarys(const Draft& draft, std::size_t index) {
  const bool member = draft.at(index - 1, ".") || draft.at(index - 2, "- >");
  return draft.at(index - 3, "std|ios|ios_base : :") || (member && draft.at(index + 1, "(")) ||
         draft.at(index, "time ( NULL|nullptr )") || draft.at(index - 2, "srand ( time");
}

}  // namespace

void repair_c_form(Draft& draft) {
  remove_windows_headers(draft);
  remove_console_calls(draft);
  replace_microsoft_names(draft);
  make_main_return_int(draft);
}

void rename_clashing_globals(Draft& draft, std::string_view messages) {
  std::string renamed;
  for (const std::string& name : clashing_names(messages)) {
    std::string free_name = name + "_";
    while (draft.mentions(draft.all(), free_name)) free_name += "_";
    for (const std::size_t index : draft.find(name)) {
      if (!means_the_librarys(draft, index)) draft.replace(index, free_name);
    }
    renamed += (renamed.empty() ? "" : ", ") + name;
  }
  draft.commit({"global-name", say("renamed what clashes with a name in the standard library: {}",
                                   "표준 라이브러리와 겹치는 이름을 바꿨습니다: {}", renamed)});
}

}  // namespace whywrong::run
