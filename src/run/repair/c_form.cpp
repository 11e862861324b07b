// C and C++ as Visual Studio and older compilers let people write it.
#include <algorithm>
#include <array>

#include "run/repair/repairs.hpp"
#include "run/repair/strings.hpp"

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
  for (const Call& call : draft.calls("fopen_s")) {
    if (call.arguments.size() != 3 || defines_function(draft, "fopen_s")) continue;
    // It gives 0 for success: fopen_s(&file, ...) is !(*(&file) = fopen(...)).
    draft.replace({call.whole.begin, call.arguments[0].begin}, "!(*(");
    draft.replace({call.arguments[0].end, call.arguments[0].end + 1}, ") = fopen(");
    draft.replace(call.whole.end - 1, "))");
  }
  if (!draft.mentions(draft.all(), "define|long __int64")) {
    for (const std::size_t index : draft.find("__int64")) draft.replace(index, "long long");
  }
  for (std::size_t index = 0; index < draft.all().end; ++index) {
    const std::string_view format = draft[index].text;
    if (draft.at(index - 2, "scanf|printf|scanf_s|printf_s (") && contains(format, "%I64")) {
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

}  // namespace

void repair_c_form(Draft& draft) {
  remove_windows_headers(draft);
  remove_console_calls(draft);
  replace_microsoft_names(draft);
  make_main_return_int(draft);
}

}  // namespace whywrong::run
