// The repairs as changes of text. That the results compile and run is tested end to end.
#include "run/repair/repairs.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "run/build/language.hpp"

namespace whywrong::run {
namespace {

std::string repaired(std::string_view name, const std::string& text) {
  const Language& language = *find_language({}, name);
  Draft draft(text, language.syntax);
  repair_odd_spaces(draft);
  if (language.repair_form != nullptr) language.repair_form(draft);
  language.redirect_files(draft);
  return draft.text();
}

struct Change {
  std::string saved;
  std::string repaired;
};

void expect_changes(std::string_view language, const std::vector<Change>& changes) {
  for (const Change& change : changes) EXPECT_EQ(repaired(language, change.saved), change.repaired);
}

void expect_untouched(std::string_view language, const std::vector<std::string>& texts) {
  for (const std::string& text : texts) EXPECT_EQ(repaired(language, text), text);
}

TEST(Repairs, CFiles) {
  expect_changes(
      "cpp", {{"freopen(\"a,(.txt\",\n\"r\", stdin); f();", "(void)0\n; f();"},
              {R"(if (!std::freopen(path, "w", stdout)) f();)", "if (!stdout) f();"},
              {R"(freopen_s(&f, "in", "r", stdin);)", "(void)0;"},
              {R"(f = fopen("C:\\in.txt", "rt");)", R"(f = fopen("/dev/stdin", "rt");)"},
              {R"(fopen_s(&f, "in.txt", "r");)", R"(!(*(&f) = fopen( "/dev/stdin", "r"));)"},
              {R"(ifstream in{"in"}; ofstream cout("out"); cout << 1;)",
               R"(ifstream in{"/dev/stdin"}; ofstream cout("/dev/stdout"); cout << 1;)"},
              {R"(fstream in; in.open("in");)", R"(fstream in; in.open("/dev/stdin");)"},
              {"#define LOCAL\n#ifdef LOCAL\nfreopen(a, b, stdin);\n#endif",
               "#define LOCAL\n#ifdef LOCAL\n(void)0;\n#endif"},
              {"#if 0\n#else\nfreopen(a, b, stdin);\n#endif", "#if 0\n#else\n(void)0;\n#endif"}});
}

TEST(Repairs, HarmlessCStaysAsItIs) {
  expect_untouched(
      "cpp",
      {"// freopen(a, b, stdin);\n/* system(\"pause\"); */",
       "// a comment that goes on \\\nfreopen(a, b, stdin);",
       R"x(puts("freopen(a, b, stdin)"); s = R"(" freopen(a, b, stdin); ")"; c = '"';)x",
       "#ifndef ONLINE_JUDGE\n#if A + B\nfreopen(a, b, stdin);\n#endif\nsystem(\"pause\");\n#endif",
       "#ifdef _WIN32\n#include <Windows.h>\n#endif",
       "#if defined(BOJ)\n#else\nfreopen(a, b, stdin);\n#endif",
       R"(freopen("/dev/stdin", "r", stdin); freopen(NULL, "rb", stdin); ifstream in(argv[1]);)",
       R"(ofstream log("trace.txt"); cout << answer;)",
       R"(if (fopen("in", "r")) { freopen("in", "r", stdin); })",
       "void Sleep(int) {} int main() { Sleep(1); }",
       "#define scanf_s scanf\nscanf_s(\"%d\", &n);"});
}

TEST(Repairs, VisualStudio) {
  expect_changes(
      "cpp",
      {{"#include \"pch.h\"\n#include <Windows.h>", "#include <stdio.h>\n#include <stdlib.h>"},
       {R"(std::system("pause"); return _getch();)", "(void)0; return 0;"},
       {R"(scanf_s("%c %*d %d %9s", &c, 1, &n, s, sizeof(s));)",
        R"(scanf("%c %*d %d %9s", &c, &n, s);)"},
       {R"(scanf_s("%c %d", &c, &n);)", R"(scanf("%c %d", &c, &n);)"},
       {R"(__int64 n; printf("%I64d", n);)", R"(long long n; printf("%lld", n);)"},
       {"void main() { [&]() { return; }(); return; }",
        "signed main() { [&]() { return; }(); return 0; }"},
       {"int\u00A0n;\u200B puts(\"\u00A0\");", "int n; puts(\"\u00A0\");"}});
}

TEST(Repairs, Java) {
  expect_changes(
      "java",
      {{"package 백준.골드;\nimport other.Main.Node;\nimport java.util.*;",
        "\n\nimport java.util.*;"},
       {R"(System.setIn(new FileInputStream("in"));)", ";"},
       {R"(new Scanner(new File("in"));)", "new Scanner(System.in);"},
       {R"(File f = new File("in"); new Scanner(f);)",
        R"(File f = new File("in"); new Scanner(System.in);)"},
       {R"(FileInputStream s = new java.io.FileInputStream("in");)",
        "java.io.InputStream s = System.in;"},
       {R"(new PrintWriter(new FileWriter("out"));)",
        "new PrintWriter(new java.io.OutputStreamWriter(System.out));"},
       {R"(String s = "1\n" + "2"; r = f(System.in); r = f(new StringReader(s));)",
        R"(String s = "1\n" + "2"; r = f(System.in); r = f(new java.io.InputStreamReader(System.in));)"}});
  expect_untouched(
      "java",
      {R"(if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new FileInputStream("in"));)",
       R"(if (file.exists()) { f(); System.setIn(new FileInputStream(file)); })",
       R"(new FileInputStream(FileDescriptor.in); new FileReader("/dev/stdin");)",
       "Reader() { use(System.in); } Reader(String name) { use(new FileReader(name)); }",
       R"(in = f(System.in); new StringReader(in.readLine()); table = new StringReader("1 2");)",
       "import jdk.net.Sockets; class Main { Sockets s; }",
       "package a; import a.Main.Node; class Main { static class Node {} }"});
}

TEST(Repairs, JavaEntryPoint) {
  const auto entry = [](const std::string& text) {
    const EntryPoint found = java_entry_point(Draft(text, Syntax::java));
    return found.main_class + " in " + found.file_stem;
  };
  const std::string main = "{ public static void main(String[] a) {} } ";
  EXPECT_EQ(entry("class Node {} public final class 택시 " + main), "택시 in 택시");
  EXPECT_EQ(entry("public class Node {} class Solution " + main), "Solution in Node");
  EXPECT_EQ(entry("class Old " + main + "class Main " + main), "Main in Main");
  EXPECT_EQ(entry("class A { Class c = A.class; public static class B " + main + "}"),
            "A$B in Main");
  EXPECT_EQ(entry("/* public class Old { */ class Main " + main), "Main in Main");
}

TEST(Repairs, Kotlin) {
  expect_changes("kotlin", {{R"(val a = File("in").readLines())",
                             "val a = System.`in`.bufferedReader().readLines()"},
                            {R"(BufferedReader(FileReader("in")))",
                             "BufferedReader(java.io.InputStreamReader(System.`in`))"}});
  expect_untouched("kotlin", {R"x(val s = "${f("a")} File(a).readLines()")x"});
  const auto main_class = [](const std::string& text) {
    return kotlin_entry_point(Draft(text, Syntax::kotlin)).main_class;
  };
  EXPECT_EQ(main_class("data class P(val x: Int)\nfun main() {}"), "MainKt");
  EXPECT_EQ(main_class("@file:JvmName(\"Go\")\nfun main() {}"), "Go");
  EXPECT_EQ(main_class("class A { companion object { @JvmStatic fun main(a: T) {} } }"), "A");
}

TEST(Repairs, Python) {
  expect_changes(
      "python",
      {{"sys.stdin = open('input/1.txt', 'rt')", "sys.stdin = open(0, 'rt')"},
       {"with open(os.path.join(a,\n b), encoding='utf8') as f:",
        "with open(0\n, encoding='utf8') as f:"},
       {"sys.stdout = open('out', 'w')\nprint(1)", "sys.stdout = open(1, 'w')\nprint(1)"},
       {"if os.path.exists(a):\n  pass\nf = open(a)", "if os.path.exists(a):\n  pass\nf = open(0)"},
       {"# -*- coding: cp949 -*-\nx = 1\n", "#\nx = 1\n"}});
  expect_untouched("python", {"# open('in')\n'''\nopen('in')\n'''",
                              "open(0); open('/dev/stdin'); open(sys.stdin.fileno()); door.open(a)",
                              "if os.path.exists('in'):\n  sys.stdin = open('in')\n",
                              "log = open('log', 'a')\nprint(1)", "def open(a): pass\nopen(b)"});
}

TEST(Repairs, JavaScript) {
  expect_changes("javascript",
                 {{R"(fs.readFileSync(__dirname + '/in', 'utf8').split('\r\n'))",
                   R"(fs.readFileSync('/dev/stdin', 'utf8').split(/\r?\n/))"},
                  {R"(r = /['"]/; fs.readFileSync("./dev/stdin"))",
                   R"(r = /['"]/; fs.readFileSync('/dev/stdin'))"},
                  {"import { a as b, c } from 'fs'", "const {a:b,c} = require( 'fs');"}});
  expect_untouched(
      "javascript",
      {"const p = process.platform === 'linux' ? '/dev/stdin' : 'in';\nfs.readFileSync(p)",
       "fs.readFileSync(process.platform === 'linux' ? 0 : 'in')",
       "fs.readFileSync(process.platform !== 'linux' ? 'in' : 0)",
       "const p = '/dev/stdin'\nfs.readFileSync(p); fs.readFileSync(process.stdin.fd)",
       "`${`a`} fs.readFileSync('in')`"});
}

TEST(Repairs, Rust) {
  expect_changes("rust", {{R"(fn f<'a>() { File::open("in") })",
                           R"(fn f<'a>() { File::open("/dev/stdin") })"}});
  expect_untouched("rust", {R"x(/* /* */ File::open(a) */ r#"" File::open(a)"#)x"});
}

TEST(Repairs, Decoding) {
  EXPECT_EQ(decode_source("a\r\nb\rc\n").text, "a\nb\nc\n");
  EXPECT_TRUE(decode_source("a\r\n").repairs.empty());
  EXPECT_EQ(decode_source("\xB9\xEC\r\n").text, "뱀\n");
  EXPECT_EQ(decode_source("\xB9\xEC\n택\n\xFF").text, "뱀\n택\n?");
}

RC_GTEST_PROP(Repairs, NeverMoveALineHoweverBrokenTheSource, ()) {
  static const std::vector<std::string> pieces = {"\n",
                                                  "\n",
                                                  "\\\n",
                                                  "(",
                                                  ")",
                                                  ")",
                                                  "{",
                                                  "}",
                                                  ",",
                                                  ";",
                                                  ".",
                                                  "=",
                                                  "\"",
                                                  "'",
                                                  "`",
                                                  "/*",
                                                  "//",
                                                  "#",
                                                  "\"in\n\"",
                                                  "\"in\"",
                                                  "\"%c%s\"",
                                                  " a ",
                                                  "if ",
                                                  "try ",
                                                  "#if ",
                                                  "#endif",
                                                  "#include ",
                                                  "freopen(",
                                                  "fopen(",
                                                  "fopen_s(",
                                                  "stdin",
                                                  "ifstream a",
                                                  "scanf_s(",
                                                  "void main(",
                                                  "package ",
                                                  "import ",
                                                  " from ",
                                                  "class a",
                                                  "System.setIn(",
                                                  "new FileReader(",
                                                  "Scanner(",
                                                  "File(",
                                                  "open(",
                                                  "file=",
                                                  "readFileSync("};
  for (int round = 0; round < 10; ++round) {
    std::string text;
    for (const auto& piece :
         *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
      text += piece;
    }
    for (const Language& language : languages()) {
      RC_ASSERT(std::ranges::count(repaired(language.name, text), '\n') ==
                std::ranges::count(text, '\n'));
    }
  }
}

}  // namespace
}  // namespace whywrong::run
