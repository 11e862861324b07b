// Java and Kotlin as they lie in an IDE's project: in a package, under any class name.
#include <algorithm>

#include "run/repair/repairs.hpp"

namespace whywrong::run {
namespace {

struct TypeDeclaration {
  std::string name;
  Span body;
  bool is_public = false;
  bool is_nested = false;

  [[nodiscard]] bool holds(std::size_t index) const {
    return body.begin < index && index < body.end;
  }
};

/// Outer types come before those inside them.
std::vector<TypeDeclaration> declared_types(const Draft& draft, std::string_view keywords) {
  std::vector<TypeDeclaration> types;
  for (const std::size_t keyword : draft.find(keywords)) {
    if (draft[keyword + 1].kind != TokenKind::word || draft.at(keyword - 1, ".|:|companion")) {
      continue;
    }
    std::size_t open = keyword + 2;
    while (open < draft.all().end && !draft.at(open, "{|;|fun|class|object")) {
      open = draft.brackets(open).end;
    }
    if (!draft.at(open, "{")) continue;
    std::size_t modifier = keyword - 1;
    while (draft.at(modifier, "final|abstract|strictfp|sealed")) --modifier;
    const bool nested =
        std::ranges::any_of(types, [&](const auto& outer) { return outer.holds(keyword); });
    types.push_back({std::string(draft[keyword + 1].text), draft.brackets(open),
                     draft.at(modifier, "public"), nested});
  }
  return types;
}

std::vector<TypeDeclaration> java_types(const Draft& draft) {
  return declared_types(draft, "class|interface|enum|record");
}

/// "Outer$Inner" for the type that the token at `index` is in.
std::string binary_name_at(const std::vector<TypeDeclaration>& types, std::size_t index) {
  std::string name;
  for (const TypeDeclaration& type : types) {
    if (type.holds(index)) name += (name.empty() ? "" : "$") + type.name;
  }
  return name;
}

/// The package's name, without the keyword and the semicolon; empty if there is none.
Span package_name(const Draft& draft) {
  const std::vector<std::size_t> keywords = draft.find("package");
  if (keywords.empty()) return {};
  Span name = {keywords.front() + 1, keywords.front() + 1};
  while (draft[name.end].line == draft[keywords.front()].line && !draft.at(name.end, ";")) {
    ++name.end;
  }
  return name;
}

/// Whether the `import` at `keyword` names a type that this very file declares.
bool imports_from_itself(const Draft& draft, std::size_t keyword) {
  const std::size_t first = keyword + (draft.at(keyword + 1, "static") ? 2 : 1);
  const std::string imported = draft.spelling(draft.rest_of_statement(first)) + ".";
  const std::string package = draft.spelling(package_name(draft));
  return std::ranges::any_of(java_types(draft), [&](const TypeDeclaration& type) {
    return !type.is_nested && imported.starts_with(package + "." + type.name + ".");
  });
}

void remove_package(Draft& draft) {
  const Span name = package_name(draft);
  if (name.size() == 0) return;
  draft.replace({name.begin - 1, name.end + (draft.at(name.end, ";") ? 1 : 0)}, "");
}

Text package_description() {
  return say("left out the package line", "package 줄을 뺐습니다");
}

/// Whether the source uses a name that only the import in `statement` gives it.
bool needs_import(const Draft& draft, Span statement) {
  const std::string_view name = draft[statement.end - 1].text;
  const bool used = draft.mentions({statement.end, draft.all().end}, name);
  return name != "*" && used &&
         std::ranges::count(java_types(draft), name, &TypeDeclaration::name) == 0;
}

/// An IDE adds these by itself when another file of the project has a class of the same name.
void remove_project_imports(Draft& draft) {
  for (const std::size_t keyword : draft.find("import")) {
    const Span statement = draft.rest_of_statement(keyword);
    const std::size_t root = keyword + (draft.at(keyword + 1, "static") ? 2 : 1);
    const bool in_jdk = draft.at(root, "java|javax") || draft.at(root, "org|sun . w3c|xml|misc");
    if (in_jdk || needs_import(draft, statement) || imports_from_itself(draft, keyword)) continue;
    draft.replace({keyword, statement.end + 1}, "");
  }
  draft.commit({"java-import", say("left out an import from outside the standard library",
                                   "표준 라이브러리 밖의 import를 뺐습니다")});
}

}  // namespace

void repair_java_form(Draft& draft) {
  remove_project_imports(draft);

  const auto from_itself = [&](std::size_t keyword) { return imports_from_itself(draft, keyword); };
  if (std::ranges::any_of(draft.find("import"), from_itself)) {
    draft.list(
        {"java-package", say("ran it inside its package, which the judge does not do",
                             "package 안에서 실행했습니다. 제출할 때는 package 줄을 빼야 합니다")});
  } else {
    remove_package(draft);
    draft.commit({"java-package", package_description()});
  }

  const std::string main_class = java_entry_point(draft).main_class;
  if (main_class != "Main" && !main_class.ends_with(".Main")) {
    draft.list(
        {"java-class-name",
         say("ran the class {}; the judge wants it named Main",
             "{} 클래스를 실행했습니다. 제출할 때는 이름을 Main으로 바꿔야 합니다", main_class)});
  }
}

void repair_kotlin_form(Draft& draft) {
  remove_package(draft);
  draft.commit({"kotlin-package", package_description()});
}

std::string without_trailing_commas(const Draft& draft) {
  Draft copy(draft.text(), draft.syntax());
  for (const char* const pattern : {", )|]|>", ", - >"}) {
    for (const std::size_t comma : copy.find(pattern)) copy.replace(comma, " ");
  }
  copy.commit({});
  return copy.text();
}

EntryPoint java_entry_point(const Draft& draft) {
  const std::vector<TypeDeclaration> types = java_types(draft);
  EntryPoint entry;
  for (const TypeDeclaration& type : types) {
    if (type.is_public && !type.is_nested) entry.file_stem = type.name;
  }

  std::vector<std::string> candidates;
  for (const Call& main : draft.calls("void main")) {
    std::string name = binary_name_at(types, main.whole.begin);
    if (!name.empty() && draft.mentions(main.whole, "String"))
      candidates.push_back(std::move(name));
  }
  const auto rank = [&](const std::string& name) {
    return std::pair(name == "Main", name == entry.file_stem);
  };
  entry.main_class = candidates.empty() ? entry.file_stem : std::ranges::max(candidates, {}, rank);

  const std::string package = draft.spelling(package_name(draft));
  if (!package.empty()) entry.main_class = package + "." + entry.main_class;
  return entry;
}

EntryPoint kotlin_entry_point(const Draft& draft) {
  std::string file_class = "MainKt";
  for (const Call& annotation : draft.calls("@ file : JvmName")) {
    const std::string_view name = draft[annotation.whole.end - 2].text;
    if (name.size() > 2) file_class = name.substr(1, name.size() - 2);
  }

  const std::vector<TypeDeclaration> types = declared_types(draft, "class|object");
  std::string holder;
  for (const std::size_t main : draft.find("fun main (")) {
    holder = binary_name_at(types, main);
    if (holder.empty()) break;
  }
  return {.main_class = holder.empty() ? file_class : holder};
}

}  // namespace whywrong::run
