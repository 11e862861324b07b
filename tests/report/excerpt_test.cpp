#include "report/excerpt.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace whywrong::report {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string numbers_up_to(int last, char separator, int wrong = 0) {
  std::string text;
  for (int number = 1; number <= last; ++number) {
    text += (number == wrong ? "oops" : std::to_string(number)) + separator;
  }
  return text;
}

TEST(Excerpt, CountsTheLinesLeftOut) {
  EXPECT_EQ(first_lines("a\nb\nc", 3), "a\nb\nc\n");
  EXPECT_EQ(first_lines("a\nb\nc\n", 1), "a\n… (+2)\n");
  EXPECT_EQ(outer_lines("a\nb\nc\nd\ne\n", 2), "a\n… (+3)\ne\n");
  EXPECT_EQ(first_lines("", 3), "");
}

TEST(Excerpt, EscapesControlCodesAndStrayBytes) {
  EXPECT_EQ(first_lines("\x1b[2J\xff", 1), "\\x1b[2J\\xff\n");
}

TEST(Excerpt, ShowsTheFirstDifferenceOfManyLines) {
  const Outputs shown = compared(numbers_up_to(900, '\n'), numbers_up_to(900, '\n', 500));
  EXPECT_THAT(shown.expected.label.english, HasSubstr("first difference: line 500"));
  EXPECT_THAT(shown.expected.text, StartsWith("498\n499\n500\n"));
  EXPECT_THAT(shown.actual.text, StartsWith("498\n499\noops\n"));
}

TEST(Excerpt, ShowsTheFirstDifferenceOfOneLongLine) {
  const Outputs shown = compared(numbers_up_to(900, ' '), numbers_up_to(900, ' ', 500));
  EXPECT_THAT(shown.expected.text, HasSubstr("499 500 501"));
  EXPECT_THAT(shown.actual.text, HasSubstr("499 oops 501"));
}

}  // namespace
}  // namespace whywrong::report
