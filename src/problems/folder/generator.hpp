// A program that prints an input for each seed, held to what the validator accepts.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>

#include "problems/folder/helper.hpp"
#include "problems/folder/jury.hpp"

namespace whywrong::folder {

/// The seed for a generator's `round`, counted from 0. Check seed 1 gives 1, 2, 3…; others give
/// runs far from it. All fit the `int` that generators tend to read them into.
std::uint64_t generator_seed(std::uint64_t check_seed, std::size_t round);

struct Generated {
  std::string input;
  Text origin;
};

/// Thread-safe. Each method throws HelperFailure if the generator or the validator fails.
class Generator {
 public:
  /// `jury` and `listener` must outlive the generator.
  Generator(const run::Source& source, ContestLimits limits, const Jury& jury, Listener& listener);

  [[nodiscard]] const Helper& helper() const { return helper_; }
  [[nodiscard]] const std::string& file_name() const { return file_name_; }

  /// Empty if the validator refuses it; the first such refusal is noted.
  [[nodiscard]] std::optional<Generated> input(std::uint64_t seed) const;
  /// As `input`, but also empty, with one note, if the generator crashes.
  [[nodiscard]] std::optional<Generated> input_unless_it_crashes(std::uint64_t seed) const;
  /// The input of `seed` or, failing that, of the next seed that gives a valid one. Throws
  /// HelperFailure if none of very many does.
  [[nodiscard]] Generated first_valid_input(std::uint64_t seed) const;
  /// Notes it if the seed does not decide the input, as then a check is weaker than it looks.
  void note_if_unseeded(std::uint64_t seed) const;

 private:
  [[nodiscard]] Text origin(std::uint64_t seed) const;
  [[nodiscard]] std::string printed(std::uint64_t seed) const;
  void note_refusal(const Text& refusal) const;

  Helper helper_;
  std::string file_name_;
  const Jury& jury_;
  Listener& listener_;
  mutable std::atomic_flag noted_refusal_;
  mutable std::atomic_flag noted_crash_;
};

}  // namespace whywrong::folder
