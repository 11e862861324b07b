// C and C++ that reads or writes files: freopen, fopen and the file streams.
#include "run/repair/repairs.hpp"

namespace whywrong::run {
namespace {

/// Where a source opens a file, and for what.
struct Opening {
  Span path;
  bool writes = false;
};

void remove_freopen(Draft& draft, std::string_view streams) {
  for (const Call& call : draft.calls("freopen|freopen_s")) {
    const std::size_t count = call.arguments.size();
    if (count < 3 || !draft.mentions(call.arguments.back(), streams)) continue;
    if (!is_own_file(draft, call.arguments[count - 3])) continue;
    Span whole = call.whole;
    if (draft.at(whole.begin - 3, "std : :")) whole.begin -= 3;
    const bool value_used = draft.at(whole.begin - 1, "=|(|!");
    const std::string success = count == 3 ? draft.spelling(call.arguments.back()) : "0";
    draft.replace(whole, value_used ? success : "(void)0");
  }
}

void add_fopen_calls(const Draft& draft, std::vector<Opening>& openings) {
  for (const Call& call : draft.calls("fopen")) {
    // `if (fopen(...))` only asks whether the file is there.
    if (call.arguments.size() != 2 || draft.at(call.whole.begin - 2, "if (")) continue;
    openings.push_back({call.arguments[0], !draft.quotes(call.arguments[1], "r")});
  }
}

void add_file_streams(const Draft& draft, std::vector<Opening>& openings) {
  for (const std::size_t type : draft.find("ifstream|ofstream|fstream")) {
    if (draft[type + 1].kind != TokenKind::word) continue;
    const std::string_view name = draft[type + 1].text;
    std::vector<Call> opens = draft.calls(fmt::format("{} . open", name));
    for (Call& constructor : draft.calls(fmt::format("{} {}", draft[type].text, name))) {
      opens.push_back(std::move(constructor));
    }
    if (draft.at(type + 2, "{") && draft.at(type + 4, "}")) {
      opens.push_back({.arguments = {{type + 3, type + 4}}});
    }
    for (const Call& call : opens) {
      const bool writes = draft.at(type, "ofstream") || draft.mentions(call.whole, ": out|app");
      if (!call.arguments.empty()) openings.push_back({call.arguments[0], writes});
    }
  }
}

void redirect_openings(Draft& draft, bool writes, const std::string& device) {
  std::vector<Opening> openings;
  add_fopen_calls(draft, openings);
  add_file_streams(draft, openings);
  for (const Opening& opening : openings) {
    if (opening.writes == writes && is_own_file(draft, opening.path)) {
      draft.replace(opening.path, device);
    }
  }
}

/// If so, a file that it writes besides is a log, not the answer.
bool prints_to_stdout(const Draft& draft) {
  const bool cout_is_a_file = draft.mentions(draft.all(), "ofstream|define cout") ||
                              draft.mentions(draft.all(), "cout . rdbuf");
  return draft.mentions(draft.all(), "printf|puts|putchar (") ||
         (draft.mentions(draft.all(), "cout <") && !cout_is_a_file);
}

}  // namespace

void redirect_c_files(Draft& draft) {
  remove_freopen(draft, "stdin");
  redirect_openings(draft, false, R"("/dev/stdin")");
  draft.commit(input_file_repair());

  remove_freopen(draft, "stdout");
  if (!prints_to_stdout(draft)) redirect_openings(draft, true, R"("/dev/stdout")");
  draft.commit(output_file_repair());
}

}  // namespace whywrong::run
