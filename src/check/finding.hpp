// What a check found. Every report draws from this and nothing else.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "problems/problem.hpp"
#include "problems/rulebook.hpp"
#include "run/crash.hpp"
#include "run/outcome.hpp"
#include "run/program.hpp"

namespace whywrong::check {

enum class Verdict {
  passed,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
};

/// A failing input, with a run of it in a fresh process.
struct Counterexample {
  Case given;
  Verdict verdict = Verdict::wrong_answer;
  run::Outcome outcome;
  /// The output ends in the right answer, but other lines come first.
  bool only_extra_lines = false;
  /// What another fresh run printed, if that was something else.
  std::optional<std::string> other_output;
  std::optional<run::Crash> crash;
};

/// Mistakes with which the rules give the program's output on every input tried.
struct NamedMistakes {
  MistakeSet mistakes;
  std::vector<MistakeSet> alternatives;  ///< Sets that no input told apart from `mistakes`.
  std::size_t inputs = 0;
  std::size_t fresh_inputs = 0;  ///< Those of `inputs` that played no part in choosing the set.
};

/// One or two situations, of which every failure has at least one.
struct NeededSituations {
  std::vector<std::size_t> situations;  ///< Places in the rulebook's list.
  std::size_t failures = 0;
  std::size_t inputs_with = 0;
  std::size_t inputs_without = 0;
};

/// Another counterexample, for a fault that the first does not show.
struct SecondFault {
  Counterexample counterexample;
  /// If the faults are a pair of mistakes: the one at work here.
  std::optional<std::string> mistake;
  /// If the failures need two situations: the one that this input has.
  std::optional<std::size_t> situation;
};

struct Diagnosis {
  std::optional<NamedMistakes> named;
  std::optional<NeededSituations> needed;
  std::optional<SecondFault> second;
  bool prints_extra_lines = false;
  bool output_never_changes = false;
  /// For a time limit: even a tiny input does not finish, so it is not a matter of speed.
  bool hangs = false;
};

struct SearchTotals {
  std::size_t planned = 0;
  std::size_t inputs = 0;
  std::size_t failures = 0;
  bool complete = true;  ///< False when the time ran out.
  std::size_t first_failing_bytes = 0;
};

/// The most that any fresh process used.
struct Usage {
  std::chrono::microseconds time{0};
  std::size_t memory_bytes = 0;
};

/// How the counterexample of the file's last check fared.
enum class LastTime { none, fixed, still_fails };

struct Finding {
  const Problem* problem = nullptr;
  std::string language;
  std::string file_name;
  Verdict verdict = Verdict::passed;
  std::uint64_t seed = 1;

  std::vector<run::Repair> repairs;
  std::string compiler_message;  ///< The errors, or the warnings of a program that compiled.
  Text compiler_remark;
  /// Letting go of the build may wait for background work, which the report should not.
  std::shared_ptr<const void> lease;
  run::Limits limits;
  Usage worst;

  SearchTotals search;
  std::size_t runs = 0;  ///< Of the program: searching, shrinking, confirming and explaining.
  std::chrono::milliseconds elapsed{0};
  LastTime last_time = LastTime::none;

  std::optional<Counterexample> counterexample;
  Diagnosis diagnosis;
  std::optional<std::filesystem::path> saved_at;  ///< Where the counterexample is on disk.
};

}  // namespace whywrong::check
