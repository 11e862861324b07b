// One run of the program on one case, judged.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/finding.hpp"
#include "problems/problem.hpp"
#include "run/outcome.hpp"

namespace whywrong::check {

struct Observation {
  Case given;
  Verdict verdict = Verdict::passed;
  /// A wrong answer only because of lines that come before the right one.
  bool only_extra_lines = false;
  /// A time limit met only under the short limit that suspected hangs get.
  bool presumed = false;
  run::Outcome outcome;

  [[nodiscard]] bool failed() const { return verdict != Verdict::passed; }
  [[nodiscard]] bool fails_like(const Observation& other) const {
    return verdict == other.verdict && only_extra_lines == other.only_extra_lines;
  }
  /// Failed for a better reason than debug lines.
  [[nodiscard]] bool faulty() const { return failed() && !only_extra_lines; }
};

using Observations = std::vector<Observation>;

Observation judged(const Problem& problem, Case given, run::Outcome outcome);

/// Drops all but the end of long output, so that thousands of observations fit in memory.
Observation abridged(Observation observation);

/// Whether each such failure takes as long as a limit allows.
bool is_costly(Verdict verdict);

/// The last `count` lines of `output` that come before its trailing white space.
std::string_view last_lines(std::string_view output, std::size_t count);

/// Fewer numbers first, then shorter text.
bool is_smaller(const Case& one, const Case& other);

std::size_t count_words(std::string_view text);

}  // namespace whywrong::check
