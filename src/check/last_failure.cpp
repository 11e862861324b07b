#include "check/last_failure.hpp"

#include <algorithm>
#include <fstream>
#include <functional>
#include <utility>
#include <vector>

#include "run/build.hpp"
#include "text/error.hpp"
#include "text/files.hpp"

namespace whywrong::check {
namespace {

namespace fs = std::filesystem;

void clear_oldest(const fs::path& folder) {
  constexpr std::size_t most_records = 100;
  std::error_code ignored;  // Another check may be clearing too.
  std::vector<std::pair<fs::file_time_type, fs::path>> records;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    records.emplace_back(entry.last_write_time(ignored), entry.path());
  }
  std::ranges::sort(records, std::greater());
  for (; records.size() > most_records; records.pop_back()) {
    fs::remove(records.back().second, ignored);
  }
}

fs::path record_path(const Problem& problem, std::string_view identity) {
  const std::string label = problem.rulebook() != nullptr ? problem.name() : "input";
  const auto digest = static_cast<std::uint32_t>(std::hash<std::string_view>()(identity));
  return run::cache_folder() / "last" / fmt::format("{}-{:08x}.txt", label, digest);
}

}  // namespace

LastFailure::LastFailure(const Problem& problem, std::string_view identity)
    : problem_(problem), path_(record_path(problem, identity)) {}

std::optional<Case> LastFailure::recall() const {
  std::ifstream file(path_, std::ios::binary);
  if (!file) return std::nullopt;
  try {
    auto admitted = problem_.admit({file, path_.string()}, std::nullopt);
    if (Case* given = std::get_if<Case>(&admitted)) return std::move(*given);
  } catch (const Refusal&) {
    forget();  // The cache is disposable; a damaged record must not stop a check.
  }
  return std::nullopt;
}

void LastFailure::remember(std::string_view input) const {
  std::error_code reported_by_the_write;
  fs::create_directories(path_.parent_path(), reported_by_the_write);
  write_file(path_, input);
  clear_oldest(path_.parent_path());
}

void LastFailure::forget() const {
  std::error_code ignored;
  fs::remove(path_, ignored);
}

}  // namespace whywrong::check
