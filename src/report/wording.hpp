// The words for verdicts, times and sizes.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "check/finding.hpp"
#include "text/text.hpp"

namespace whywrong::report {

/// "wrong-answer": part of the JSON contract.
std::string_view id_of(check::Verdict verdict);
/// As the contest judge says it.
Text name_of(check::Verdict verdict);

Text in_words(std::chrono::microseconds time);
std::string in_megabytes(std::size_t bytes);

/// "1 input", "입력 3,000개".
Text inputs(std::size_t count);

/// The 1-based number of the first line on which two outputs differ, trailing blanks aside.
std::size_t first_differing_line(std::string_view expected, std::string_view actual);

}  // namespace whywrong::report
