// Building C and C++.
#include <algorithm>
#include <future>

#include "embedded/fork_server_c.hpp"
#include "embedded/sanitizer_options_c.hpp"
#include "run/build/environment.hpp"
#include "run/build/language.hpp"
#include "run/build/local_headers.hpp"
#include "run/repair/repairs.hpp"
#include "text/display.hpp"
#include "text/error.hpp"
#include "text/files.hpp"

namespace whywrong::run {
namespace {

Words flags_for(Purpose purpose) {
  switch (purpose) {
    case Purpose::judged:
      return {"-O2", "-Wall"};
    case Purpose::helper:
      // Seen as a whole program, most of testlib.h is dropped before any code is generated for it.
      return {"-Og", "-fwhole-program", "-w"};
    case Purpose::sanitized:
      return {"-O0",
              "-g1",
              "-w",
              "-fsanitize=address,undefined,bounds-strict",
              "-fno-sanitize=shift-base,alignment,vla-bound,nonnull-attribute",
              "-fno-sanitize-recover=all",
              "-D_GLIBCXX_DEBUG"};
  }
  return {};
}

/// An object file with the warm worker's fork server, compiled once for each compiler.
std::string fork_server_object(const Toolchain& toolchain) {
  const Compiled compiled =
      compile({.toolchain = toolchain,
               .arguments = {"-O2", "-c", "-x", "c", "fork_server.c"},
               .files = {{"fork_server.c", std::string(embedded::fork_server_c)}}});
  if (!compiled.succeeded) {
    throw NoVerdict(say("the C compiler does not work:\n{}", "C 컴파일러가 동작하지 않습니다:\n{}",
                        printable(compiled.messages)));
  }
  return read_file(compiled.entry->folder / "fork_server.o");
}

void add_linking(Compilation& compilation, Purpose purpose) {
  Words flags;
  if (purpose == Purpose::sanitized) {
    compilation.files["sanitizer_options.c"] = embedded::sanitizer_options_c;
    // GCC 12's sanitizers fail now and then to map their memory around a relocated program.
    flags = {"sanitizer_options.c", "-no-pie"};
  } else {
    compilation.files["fork_server.o"] = fork_server_object(compilation.toolchain);
    flags = {"fork_server.o", "-static"};
  }
  const bool has_gold = is_runnable_file(compilation.toolchain.program.parent_path() / "ld.gold");
  if (has_gold) flags.emplace_back("-fuse-ld=gold");  // It takes half the time.
  compilation.arguments = compilation.arguments + flags + Words{"-lm", "-o", "Main"};
}

std::size_t error_count(const Built& built) {
  if (built.compiled.succeeded) return 0;
  const auto is_error = [](std::string_view line) { return contains(line, "error: "); };
  return std::max<std::size_t>(1,
                               std::ranges::count_if(lines_of(built.compiled.messages), is_error));
}

class GccBuild {
 public:
  explicit GccBuild(const Order& order)
      : order_(order),
        copy_name_(fmt::format("Main{}", order.language.extensions.front())),
        headers_(local_headers(order.source, order.draft.text())) {
    const Standard* const asked = find_standard(order.language, order.source.language);
    preferred_ = asked != nullptr ? asked : &order.language.standards.front();
  }

  [[nodiscard]] Built build() const {
    Built best = build_as(*preferred_);
    if (best.compiled.succeeded || contains(best.compiled.messages, "No such file")) return best;

    std::vector<std::pair<const Standard*, std::future<Built>>> others;
    for (const Standard& standard : order_.language.standards) {
      if (&standard == preferred_ || !contains(best.compiled.messages, standard.only_for)) continue;
      others.emplace_back(&standard, std::async(std::launch::async,
                                                [this, &standard] { return build_as(standard); }));
    }
    // Where none compiles, the one with the fewest errors is what the author had in mind.
    for (auto& [standard, pending] : others) {
      Built other = pending.get();
      if (error_count(other) >= error_count(best)) continue;
      best = std::move(other);
      best.repairs.push_back(
          {"language-standard",
           say("compiled it as {}; choose that when you submit",
               "{} 표준으로 컴파일했습니다. 제출할 때도 이 표준을 고르세요", standard->title)});
    }
    return best;
  }

 private:
  [[nodiscard]] Built build_as(const Standard& standard) const {
    Built best = attempt(order_.draft, standard);
    std::set<std::string> names;
    while (!best.compiled.succeeded) {
      const std::size_t known = names.size();
      names.merge(clashing_names(best.compiled.messages));
      if (names.size() == known) break;

      Draft renamed(order_.draft.text(), Syntax::c, order_.draft.repairs());
      rename_globals(renamed, names);
      Built next = attempt(renamed, standard);
      // If a new name clashes too, then both declarations are the author's own.
      const auto is_new = [&](const std::string& name) { return order_.draft.find(name).empty(); };
      if (std::ranges::any_of(clashing_names(next.compiled.messages), is_new)) break;
      best = std::move(next);
    }
    return best;
  }

  [[nodiscard]] Built attempt(const Draft& draft, const Standard& standard) const {
    const Purpose purpose = order_.source.purpose;
    const Words flags = Words{std::string(standard.flag), "-pipe", "-fmax-errors=20"} +
                        order_.language.compile_flags + flags_for(purpose);
    Compilation compilation{.toolchain = order_.toolchain,
                            .arguments = flags + Words{"-I.", copy_name_},
                            .files = headers_,
                            .environment = {"LC_ALL=C"}};
    compilation.files[copy_name_] = draft.text();
    add_linking(compilation, purpose);
    const bool usual = &standard == preferred_ && order_.language.name == "cpp";
    return {.compiled = compile(compilation, usual ? precompiled_header(flags) : std::nullopt),
            .copy_name = copy_name_,
            .text = draft.text(),
            .repairs = draft.repairs(),
            .target = {"{}/Main"},
            .has_fork_server = purpose != Purpose::sanitized};
  }

  /// Only for the header that opens the source: no macro or pragma before it can then be missed.
  [[nodiscard]] std::optional<Shortcut> precompiled_header(const Words& flags) const {
    const Purpose purpose = order_.source.purpose;
    Shortcut shortcut{.making = {.toolchain = order_.toolchain,
                                 .arguments = flags + Words{"-x", "c++-header", "opening.h"}},
                      .product = "opening.h.gch",
                      .arguments = {"-include", "{}/opening.h"}};
    auto& files = shortcut.making.files;

    if (purpose != Purpose::helper && !headers_.contains("bits/stdc++.h") &&
        order_.draft.at(0, R"(# include <bits/stdc++.h>|"bits/stdc++.h")")) {
      files["opening.h"] = "#include <bits/stdc++.h>\n";
    } else if (purpose == Purpose::helper && headers_.contains("testlib.h") &&
               order_.draft.at(0, R"(# include <testlib.h>|"testlib.h")")) {
      files["opening.h"] = "#include \"testlib.h\"\n";
      files["testlib.h"] = headers_.at("testlib.h");
      shortcut.worth_waiting_for = true;
    } else {
      return std::nullopt;
    }
    return shortcut;
  }

  const Order& order_;
  std::string copy_name_;
  std::map<std::string, std::string> headers_;
  const Standard* preferred_;
};

}  // namespace

Built build_with_gcc(const Order& order) {
  return GccBuild(order).build();
}

}  // namespace whywrong::run
