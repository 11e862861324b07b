#include "check/observation.hpp"

#include <algorithm>
#include <utility>

#include "text/display.hpp"

namespace whywrong::check {
namespace {

Verdict verdict_of(run::Ending ending) {
  switch (ending) {
    case run::Ending::finished:
      return Verdict::passed;
    case run::Ending::crashed:
      return Verdict::runtime_error;
    case run::Ending::time_limit:
      return Verdict::time_limit;
    case run::Ending::memory_limit:
      return Verdict::memory_limit;
    case run::Ending::output_limit:
      return Verdict::output_limit;
  }
  return Verdict::runtime_error;
}

bool ends_in_right_answer(const Problem& problem, const Case& given, std::string_view output) {
  const std::string_view answer = trimmed(given.answer);
  const std::string_view ending = last_lines(output, std::ranges::count(answer, '\n') + 1);
  return !answer.empty() && ending.size() < trimmed(output).size() &&
         problem.accepts(given, ending);
}

void keep_end(std::string& text) {
  constexpr std::size_t kept_bytes = 1024;
  if (text.size() > kept_bytes) text = text.substr(text.size() - kept_bytes);
  text.shrink_to_fit();
}

}  // namespace

Observation judged(const Problem& problem, Case given, run::Outcome outcome) {
  Observation seen{.given = std::move(given), .outcome = std::move(outcome)};
  seen.verdict = verdict_of(seen.outcome.ending);
  if (!seen.failed() && !problem.accepts(seen.given, seen.outcome.output)) {
    seen.verdict = Verdict::wrong_answer;
    seen.only_extra_lines = ends_in_right_answer(problem, seen.given, seen.outcome.output);
  }
  return seen;
}

Observation abridged(Observation observation) {
  keep_end(observation.outcome.output);
  keep_end(observation.outcome.errors);
  return observation;
}

bool is_costly(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
         verdict == Verdict::output_limit;
}

std::string_view last_lines(std::string_view output, std::size_t count) {
  output = output.substr(0, output.find_last_not_of(" \t\r\n") + 1);
  std::size_t start = output.size();
  for (; start > 0; --start) {
    if (output[start - 1] == '\n' && --count == 0) break;
  }
  return output.substr(start);
}

bool is_smaller(const Case& one, const Case& other) {
  return std::pair(count_words(one.input), one.input.size()) <
         std::pair(count_words(other.input), other.input.size());
}

std::size_t count_words(std::string_view text) {
  std::size_t words = 0;
  bool in_word = false;
  for (const char byte : text) {
    const bool visible = static_cast<unsigned char>(byte) > ' ';
    if (visible && !in_word) ++words;
    in_word = visible;
  }
  return words;
}

}  // namespace whywrong::check
