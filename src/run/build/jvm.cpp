// Building Java and Kotlin.
#include <fstream>

#include "embedded/backports_kt.hpp"
#include "embedded/typical_java.hpp"
#include "run/build/language.hpp"
#include "run/repair/repairs.hpp"
#include "text/display.hpp"
#include "text/error.hpp"

namespace whywrong::run {
namespace {

namespace fs = std::filesystem;

/// A compiler's JVM lives for a second or so: too short for the optimising JIT to pay.
Words short_lived_jvm() {
  return {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx1g", "-Xss16m"};
}

Words launcher_of(const Toolchain& jdk, const Language& language) {
  return Words{jdk.program.parent_path() / "java"} + language.launch_flags;
}

/// javac's own classes, parsed ahead. Java 11 cannot do this, and then leaves no archive.
Shortcut class_archive(const Toolchain& jdk, const Words& flags) {
  const Words archiving = {"-J-XX:+IgnoreUnrecognizedVMOptions",
                           "-J-XX:ArchiveClassesAtExit=javac.jsa", "Typical.java"};
  return {.making = {.toolchain = jdk,
                     .arguments = flags + archiving,
                     .files = {{"Typical.java", std::string(embedded::typical_java)}}},
          .product = "javac.jsa",
          .arguments = {"-J-XX:SharedArchiveFile={}/javac.jsa", "-J-Xlog:disable"}};
}

/// JetBrains ships a build.txt with the version; Debian's 1.3 has none.
bool is_old_kotlin(const Toolchain& kotlin) {
  std::string version;
  std::ifstream(kotlin.home() / "build.txt") >> version;
  return version.empty() || version.starts_with("1.3.");
}

std::string kotlin_class_path(const Toolchain& kotlin) {
  std::string class_path = "{}/classes";
  for (const char* const name : {"kotlin-stdlib", "kotlin-stdlib-jdk7", "kotlin-stdlib-jdk8"}) {
    const fs::path jar = kotlin.home() / "lib" / fmt::format("{}.jar", name);
    if (fs::exists(jar)) class_path += ":" + jar.string();
  }
  return class_path;
}

}  // namespace

Built build_java(const Order& order) {
  const EntryPoint entry = java_entry_point(order.draft);
  const std::string copy_name = entry.file_stem + ".java";
  Words flags = order.language.compile_flags + Words{"-d", "classes"};
  for (const std::string& flag : short_lived_jvm()) flags.push_back("-J" + flag);

  const Compilation compilation{.toolchain = order.toolchain,
                                .arguments = flags + Words{copy_name},
                                .files = {{copy_name, order.draft.text()}, {"classes/.keep", ""}}};
  return {.compiled = compile(compilation, class_archive(order.toolchain, flags)),
          .copy_name = copy_name,
          .text = order.draft.text(),
          .repairs = order.draft.repairs(),
          .launcher = launcher_of(order.toolchain, order.language),
          .target = {"-cp", "{}/classes", entry.main_class},
          .readable = order.toolchain.readable};
}

Built build_kotlin(const Order& order) {
  const Toolchain jdk = find_toolchain(find_language({}, "java")->tool);
  if (!fs::exists(order.toolchain.home() / "lib/kotlin-stdlib.jar")) {
    throw NoVerdict(say(
        "there is no lib/kotlin-stdlib.jar in {}; put Kotlin's own bin folder first on the PATH",
        "{}에 lib/kotlin-stdlib.jar가 없습니다. Kotlin이 설치된 폴더의 bin을 PATH 맨 앞에 넣어 주세요",
        printable(order.toolchain.home().string())));
  }
  Toolchain both = order.toolchain;
  both.identity += jdk.identity;
  both.readable.insert(both.readable.end(), jdk.readable.begin(), jdk.readable.end());

  std::string options = "JAVA_OPTS=-Dfile.encoding=UTF-8";
  for (const std::string& flag : short_lived_jvm()) options += " " + flag;
  Compilation compilation{
      .toolchain = both,
      .arguments = order.language.compile_flags + Words{"-d", "classes", "Main.kt"},
      .files = {{"Main.kt", order.draft.text()}},
      .environment = {"JAVA_HOME=" + jdk.home().string(), options}};

  Text remark;
  if (is_old_kotlin(order.toolchain)) {
    compilation.files["Main.kt"] = without_trailing_commas(order.draft);
    compilation.files["Backports.kt"] = embedded::backports_kt;
    compilation.arguments = compilation.arguments + Words{"Backports.kt", "-Xallow-kotlin-package"};
    remark = say(
        "This Kotlin compiler is older than the judge's. If the error is about something newer than Kotlin 1.3, put a newer kotlinc on the PATH.",
        "이 Kotlin 컴파일러는 채점 서버의 것보다 오래되었습니다. Kotlin 1.3 이후의 기능 때문에 난 오류라면 최신 kotlinc를 PATH에 넣어 주세요.");
  }
  return {.compiled = compile(compilation),
          .copy_name = "Main.kt",
          .text = order.draft.text(),
          .repairs = order.draft.repairs(),
          .remark = remark,
          .launcher = launcher_of(jdk, order.language),
          .target = {"-cp", kotlin_class_path(order.toolchain),
                     kotlin_entry_point(order.draft).main_class},
          .readable = both.readable};
}

}  // namespace whywrong::run
