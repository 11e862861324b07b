#include "problems/folder/layout.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "text/decode.hpp"
#include "text/display.hpp"
#include "text/error.hpp"
#include "text/files.hpp"

namespace whywrong::folder {
namespace {

namespace fs = std::filesystem;

using FileNames = std::set<std::string>;
using LanguageTags = std::map<std::string, std::string>;

template <class T>
T field(const YAML::Node& metadata, const char* key, const T& otherwise) {
  const YAML::Node value = metadata[key];
  return value && !value.IsNull() ? value.as<T>() : otherwise;
}

LanguageTags read_metadata(const fs::path& file, Layout& layout) {
  try {
    const YAML::Node metadata = YAML::Load(to_utf8(read_file(file)).text);
    // The archive writes 0 for a limit that it does not know.
    if (const int time = field(metadata, "timeLimitMs", 0); time > 0) {
      layout.limits.time = std::chrono::milliseconds(time);
    }
    if (const int memory = field(metadata, "memoryLimitMb", 0); memory > 0) {
      layout.limits.memory_mb = memory;
    }
    layout.output_only = field(metadata, "outputOnly", false);
    layout.special_judge = field(metadata, "isSpecialJudge", false);
    return field(metadata, "codes", LanguageTags());
  } catch (const YAML::Exception& error) {
    throw Refusal(say("{}, line {}: malformed metadata ({})",
                      "{} {}번째 줄: 메타데이터 형식이 잘못되었습니다 ({})",
                      printable(file.string()), std::max(error.mark.line, 0) + 1,
                      printable(error.msg)));
  }
}

FileNames files_in(const fs::path& folder) {
  std::error_code error;
  const fs::directory_iterator entries(folder, error);
  if (error) {
    throw Refusal(say("cannot read the folder {}: {}", "{} 폴더를 읽을 수 없습니다: {}",
                      printable(folder.string()), error.message()));
  }
  FileNames names;
  for (const fs::directory_entry& entry : entries) {
    const std::string name = entry.path().filename();
    if (entry.is_regular_file(error) && !name.starts_with('.')) names.insert(name);
  }
  return names;
}

/// Go and C# are listed so that such a reference is reported as unsupported, not as missing.
bool has_source_extension(const fs::path& file) {
  constexpr std::array<std::string_view, 11> extensions = {
      ".c", ".cc", ".cpp", ".cxx", ".cs", ".go", ".java", ".js", ".kt", ".py", ".rs"};
  return std::ranges::find(extensions, file.extension().string()) != extensions.end();
}

std::optional<fs::path> answer_file(const fs::path& folder, const std::string& name) {
  std::error_code ignored;
  if (!fs::is_regular_file(folder / name, ignored)) return std::nullopt;
  return folder / name;
}

void add_program(Layout& layout, run::Source source) {
  const std::string stem = source.path.stem();
  if (stem.starts_with("correct")) {
    source.purpose = run::Purpose::judged;
    layout.references.push_back(std::move(source));
  } else if (stem.starts_with("generator")) {
    layout.generators.push_back(std::move(source));
  } else if (stem.starts_with("singlegen")) {
    const std::string answer = source.path.filename().string() + ".out";
    layout.fixed.push_back({source.path, source, answer_file(source.path.parent_path(), answer)});
  } else if (stem == "validator" && !layout.validator) {
    layout.validator = std::move(source);
  } else if (stem == "checker" && !layout.checker) {
    layout.checker = std::move(source);
  }
}

void add_text_case(Layout& layout, const fs::path& folder, const std::string& name) {
  constexpr std::string_view input_mark = ".in";
  if (const std::size_t mark = name.find(input_mark); mark != std::string::npos) {
    const std::string answer = std::string(name).replace(mark, input_mark.size(), ".out");
    layout.fixed.push_back({folder / name, std::nullopt, answer_file(folder, answer)});
  } else if (name.starts_with("testcase") && name.find(".out") == std::string::npos) {
    layout.fixed.push_back({folder / name});
  }
}

void put_smallest_first(std::vector<FixedInput>& fixed) {
  std::ranges::stable_sort(fixed, {}, [](const FixedInput& input) {
    std::error_code ignored;
    return input.generator ? UINTMAX_MAX : fs::file_size(input.path, ignored);
  });
}

}  // namespace

Layout read_layout(const fs::path& folder) {
  const FileNames names = files_in(folder);
  Layout layout;
  LanguageTags tags;
  if (names.contains("metadata.yaml")) tags = read_metadata(folder / "metadata.yaml", layout);

  for (const std::string& name : names) {
    if (tags.contains(name) || has_source_extension(name)) {
      add_program(layout, {folder / name, tags[name], run::Purpose::helper});
    } else {
      add_text_case(layout, folder, name);
    }
  }
  put_smallest_first(layout.fixed);
  if (layout.output_only) {
    layout.generators.clear();
    layout.fixed.clear();
    layout.validator.reset();
  }
  return layout;
}

}  // namespace whywrong::folder
