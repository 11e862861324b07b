// Java and Kotlin that reads or writes files. The results use System.in and System.out, which a
// warm JVM can swap for each input, rather than /dev/stdin, which it cannot.

#include <array>
#include <optional>
#include <set>
#include <utility>

#include "run/repair/repairs.hpp"
#include "run/repair/strings.hpp"

namespace whywrong::run {
namespace {

/// A call that opens the file in its first argument, and the Java that takes its place.
struct Opener {
  std::string_view pattern;
  std::string_view replacement;
};

constexpr std::string_view buffered_stdin =
    "new java.io.BufferedReader(new java.io.InputStreamReader(System.in))";

// "{}" stands for buffered_stdin.
constexpr std::array input_openers = {
    Opener{"FileInputStream", "System.in"},
    Opener{"FileReader", "new java.io.InputStreamReader(System.in)"},
    Opener{"Files . newInputStream", "System.in"},
    Opener{"Files . newBufferedReader", "{}"},
    Opener{"Files . lines", "{}.lines()"},
    Opener{"Files . readAllLines", "{}.lines().collect(java.util.stream.Collectors.toList())"},
    Opener{"Files . readAllBytes", "System.in.readAllBytes()"},
    Opener{"Files . readString", "new String(System.in.readAllBytes())"},
};

constexpr std::array output_openers = {
    Opener{"FileOutputStream", "System.out"},
    Opener{"FileWriter", "new java.io.OutputStreamWriter(System.out)"},
};

class JvmRedirection {
 public:
  explicit JvmRedirection(Draft& draft) : draft_(draft), java_(draft.syntax() == Syntax::java) {}

  void redirect_input() {
    remove_setter("System . setIn", "System . in|`");
    for (const Opener& opener : input_openers) redirect(opener, reads_stdin());
    for (const Call& call : draft_.calls("Scanner")) {
      if (is_file_object(call)) replace_opening(call.arguments[0], "System.in");
    }
    if (!java_) redirect_kotlin_file_methods();
    widen_variables("FileInputStream", "java.io.InputStream");
    widen_variables("FileReader", "java.io.Reader");
    commit(input_file_repair());
  }

  void redirect_output() {
    // Beside System.out, a file is a log and not the answer.
    const bool prints = draft_.mentions(draft_.all(), "System . out") ||
                        (!java_ && draft_.mentions(draft_.all(), "print|println ("));
    remove_setter("System . setOut", "System . out");
    if (!prints) {
      for (const Opener& opener : output_openers) redirect(opener, false);
      for (const Call& call : draft_.calls("PrintWriter|PrintStream")) {
        if (is_file_object(call) || is_constant(call)) {
          replace_opening({call.arguments[0].begin, call.whole.end - 1}, "System.out");
        }
      }
      widen_variables("FileOutputStream", "java.io.OutputStream");
      widen_variables("FileWriter", "java.io.Writer");
    }
    commit(output_file_repair());
  }

  void redirect_typed_input() {
    for (const Call& call : draft_.calls("StringReader")) {
      if (!is_constant(call) || (reads_stdin() && !replaces_stdin_reader(call))) continue;
      draft_.replace(with_qualifiers(call.whole),
                     in_language("new java.io.InputStreamReader(System.in)"));
    }
    widen_variables("StringReader", "java.io.Reader");
    draft_.commit(
        {"input-string", say("read standard input in place of the input typed into the source",
                             "소스에 적어 둔 입력 대신 표준 입력을 읽도록 바꿨습니다")});
  }

 private:
  [[nodiscard]] bool reads_stdin() const {
    return draft_.mentions(draft_.all(), "System . in|`") ||
           (!java_ && draft_.mentions(draft_.all(), "readln|readlnOrNull ("));
  }

  [[nodiscard]] std::string in_language(std::string_view java) const {
    std::string code = replaced(java, "{}", buffered_stdin);
    return java_ ? code : replaced(replaced(code, "new ", ""), "System.in", "System.`in`");
  }

  /// `name` with the `java.io.` and the `new` before it.
  [[nodiscard]] Span with_qualifiers(Span name) const {
    while (draft_.at(name.begin - 2, "java|io|nio|file .")) name.begin -= 2;
    if (draft_.at(name.begin - 1, "new")) --name.begin;
    return name;
  }

  /// Whether the first argument is a File or a Path of the author's.
  [[nodiscard]] bool is_file_object(const Call& call) const {
    if (call.arguments.empty() || !is_own_file(draft_, call.arguments[0])) return false;
    const Span value = draft_.value_of(call.arguments[0]);
    const bool wrapped = draft_.mentions(value, "FileReader|FileInputStream|FileWriter|Files") ||
                         draft_.mentions(value, "FileOutputStream");
    return !wrapped && (draft_.mentions(value, "File (") || draft_.mentions(value, "Paths|Path ."));
  }

  /// Whether the first argument is text that stands in the source.
  [[nodiscard]] bool is_constant(const Call& call) const {
    if (call.arguments.empty()) return false;
    const Span value = draft_.value_of(call.arguments[0]);
    for (std::size_t index = value.begin; index < value.end; ++index) {
      if (draft_[index].kind != TokenKind::literal && !draft_.at(index, "+")) return false;
    }
    // A variable that starts as "" is filled later.
    return draft_.spelling(value).size() > 2;
  }

  /// `reader = new BufferedReader(new StringReader(text))`, where `reader` began on System.in.
  [[nodiscard]] bool replaces_stdin_reader(const Call& call) const {
    std::size_t equals = call.whole.begin;
    while (equals > 0 && !draft_.at(equals, "=|;|{|}")) --equals;
    return draft_.at(equals, "=") &&
           draft_.mentions(draft_.value_of({equals - 1, equals}), "System . in|`");
  }

  void remove_setter(std::string_view setter, std::string_view own_stream) {
    for (const Call& call : draft_.calls(setter)) {
      if (call.arguments.size() != 1 || !is_own_file(draft_, call.arguments[0])) continue;
      const Span stream = draft_.value_of(call.arguments[0]);
      if (draft_.mentions(stream, own_stream) || draft_.mentions(stream, "ByteArrayOutputStream")) {
        continue;
      }
      draft_.replace(call.whole, java_ ? "" : "Unit");
      if (!draft_.mentions(stream, "ByteArrayInputStream")) note_opening(call.whole.begin);
    }
  }

  /// With `only_named`, a path that is a mere parameter is left: a fast reader's spare constructor.
  void redirect(const Opener& opener, bool only_named) {
    for (const Call& call : draft_.calls(opener.pattern)) {
      if (call.arguments.empty() || !is_own_file(draft_, call.arguments[0])) continue;
      if (only_named && !draft_.quotes(draft_.value_of(call.arguments[0]))) continue;
      replace_opening(with_qualifiers(call.whole), opener.replacement);
    }
  }

  void redirect_kotlin_file_methods() {
    for (const Call& call : draft_.calls("File")) {
      const std::size_t dot = call.whole.end;
      if (call.arguments.empty() || !is_own_file(draft_, call.arguments[0])) continue;
      const Span file = with_qualifiers(call.whole);
      if (draft_.at(dot, ". readLines|readText|useLines|forEachLine")) {
        replace_opening(file, "System.in.bufferedReader()");
      } else if (draft_.at(dot, ". bufferedReader|reader|readBytes")) {
        replace_opening(file, "System.in");
      } else if (draft_.at(dot, ". inputStream ( )")) {
        replace_opening({file.begin, dot + 4}, "System.in");
      }
    }
  }

  void replace_opening(Span span, std::string_view java) {
    draft_.replace(span, in_language(java));
    note_opening(span.begin);
  }

  /// Gives variables of a file's `type` one that a standard stream fits too.
  void widen_variables(std::string_view type, std::string_view wider) {
    if (!draft_.has_edits()) return;
    for (const std::size_t index : draft_.find(type)) {
      const bool declares =
          java_ ? draft_[index + 1].kind == TokenKind::word : draft_.at(index - 1, ":");
      if (declares) draft_.replace(with_qualifiers({index, index + 1}), std::string(wider));
    }
  }

  /// Remembers the innermost `try` around an opening that is about to go.
  void note_opening(std::size_t index) {
    std::optional<std::size_t> innermost;
    for (const std::size_t keyword : draft_.find("try")) {
      const std::size_t open =
          draft_.at(keyword + 1, "(") ? draft_.brackets(keyword + 1).end : keyword + 1;
      if (keyword < index && index < draft_.brackets(open).end) innermost = open;
    }
    if (java_ && innermost) try_blocks_.insert(*innermost);
  }

  void commit(Repair repair) {
    // javac refuses to catch an exception that nothing in the block can throw any more.
    for (const std::size_t open : std::exchange(try_blocks_, {})) {
      draft_.replace(open, "{ if (false) throw new java.io.FileNotFoundException();");
    }
    draft_.commit(std::move(repair));
  }

  Draft& draft_;
  bool java_;
  std::set<std::size_t> try_blocks_;
};

}  // namespace

void redirect_jvm_files(Draft& draft) {
  JvmRedirection redirection(draft);
  redirection.redirect_input();
  redirection.redirect_output();
  redirection.redirect_typed_input();
}

}  // namespace whywrong::run
