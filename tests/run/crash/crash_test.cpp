#include "run/crash.hpp"

#include "run/build/workbench.hpp"

namespace whywrong::run {
namespace {

class Crashes : public Workbench {
 protected:
  /// "kind:line", with "?" for an unknown line.
  static std::string summary(const std::optional<Crash>& crash) {
    if (!crash) return "none";
    return crash->kind + ":" + (crash->line ? std::to_string(*crash->line) : "?");
  }

  static std::string ending(const Program& program, std::string_view input) {
    return summary(read_crash(program, run_once(program, input)));
  }
};

TEST_F(Crashes, Python) {
  if (lacks("python")) GTEST_SKIP();
  const Program program = built(save("a.py", R"(import json, sys
def down(): down()
case = input()
if case == 'library': json.loads('')
if case == 'deep': down()
if case == 'exit': print('ValueError: no', file=sys.stderr); sys.exit(1)
try: 1 / 0
except ZeroDivisionError:
    raise KeyError('two\nlines')
)"));
  EXPECT_EQ(ending(program, "library"), "JSONDecodeError:4");
  EXPECT_EQ(ending(program, "deep"), "RecursionError:2");
  EXPECT_EQ(ending(program, "exit"), "none");
  EXPECT_EQ(ending(program, "chained"), "KeyError:9");
}

TEST_F(Crashes, Java) {
  if (lacks("java")) GTEST_SKIP();
  const Program program = built(save("a.java", R"(import java.util.*;
public class 풀이 {
  static class Table { static int[] cells = new int[-1]; }
  public static void main(String[] args) {
    String which = new Scanner(System.in).next();
    if (which.equals("library")) new ArrayDeque<Integer>().remove();
    if (which.equals("static")) Table.cells[0]++;
    new Error().printStackTrace();
    System.exit(1);
  }
})"));
  EXPECT_EQ(ending(program, "library"), "NoSuchElementException:6");
  EXPECT_EQ(ending(program, "static"), "NegativeArraySizeException:3");
  EXPECT_EQ(ending(program, "exit"), "none");
}

TEST_F(Crashes, JavaScript) {
  if (lacks("javascript")) GTEST_SKIP();
  const Program program = built(save("a.js", R"(const which = String(require("fs").readFileSync(0));
if (which === "library") Buffer.alloc(-1);
if (which === "string") throw "no";
process.exit(1);)"));
  EXPECT_EQ(ending(program, "library"), "RangeError:2");
  EXPECT_EQ(ending(program, "string"), "uncaught-exception:3");
  EXPECT_EQ(ending(program, "exit"), "none");
}

TEST_F(Crashes, ACommandHasAKindButNoLine) {
  EXPECT_EQ(ending(program_from_command("kill -SEGV $$"), ""), "SIGSEGV:?");
  if (lacks("python")) GTEST_SKIP();
  EXPECT_EQ(ending(program_from_command("python3 -c '[][0]'"), ""), "IndexError:?");
}

TEST_F(Crashes, RustsOldAndNewPanics) {
  const Program program = {
      .language = "rust", .runtime = Runtime::native, .copy = "Main.rs", .saved_text = "a\nb\n"};
  for (const char* const errors :
       {"thread 'main' panicked at 'attempt to divide by zero', Main.rs:2:5\n",
        "thread 'main' (7) panicked at Main.rs:2:5:\nattempt to divide by zero\n"}) {
    EXPECT_EQ(summary(read_crash(program, {.ending = Ending::crashed, .errors = errors})),
              "division-by-zero:2");
  }
}

TEST_F(Crashes, Cpp) {
  const Source source = save("a.cpp", R"(#include <cassert>
#include <cstdio>
#include <queue>
int board[3][3], one = 1, most = 2147483647;
int down(int n) { return down(n + 1) + 1; }
int forgetful() { one++; }
int main() {
  switch (getchar()) {
    case 'b': return board[0][one + 2];
    case 'q': return std::queue<int>().front();
    case 'o': return most + one;
    case 'd': return down(0);
    case 'z': return most / (one - 1);
    case 'r': return forgetful();
    case 't': return std::vector<int>().at(one);
    case 'a': assert(one == 2);
    case 'n': return *(volatile int*)nullptr;
    case 'h': return (new int[1])[one];
    case 'l': (new int[9])[0] = one << 31; return 1;
  }
})");
  const Program program = built(source);
  EXPECT_EQ(ending(program, "n"), "SIGSEGV:?");
  EXPECT_EQ(ending(program, "t"), "std::out_of_range:?");
  EXPECT_EQ(ending(program, "a"), "assertion-failed:16");
  EXPECT_EQ(ending(program, "l"), "none");
  EXPECT_THAT(program.warnings, testing::HasSubstr("a.cpp:6:"));

  const std::map<std::string, std::string> faults = {{"b", "index-out-of-bounds:9"},
                                                     {"q", "empty-container:10"},
                                                     {"o", "signed-integer-overflow:11"},
                                                     {"d", "stack-overflow:5"},
                                                     {"z", "division-by-zero:13"},
                                                     {"r", "missing-return:6"},
                                                     {"t", "std::out_of_range:15"},
                                                     {"a", "assertion-failed:16"},
                                                     {"n", "null-pointer:17"},
                                                     {"h", "heap-buffer-overflow:18"},
                                                     {"l", "none"}};
  for (const auto& [input, fault] : faults) {
    EXPECT_EQ(summary(sanitize(source, program, input)), fault);
  }
}

}  // namespace
}  // namespace whywrong::run
