#include "problems/folder/spacing.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "problems/random.hpp"
#include "text/display.hpp"

namespace whywrong::folder {
namespace {

TEST(Spacing, TrailingSpaceAndLineBreakStyleDoNotCount) {
  EXPECT_TRUE(same_output("1 2\n3", "1 2 \r\n3\t\r\n\r\n"));
  EXPECT_TRUE(same_output("", " \n"));
}

TEST(Spacing, ALineBreakIsAsGoodAsASpace) {
  EXPECT_TRUE(same_output("1 2 3", "1\n2\n3\n"));
  EXPECT_TRUE(same_output("1 2 3", "1 \r\n2 \r\n3"));
}

TEST(Spacing, OtherDifferencesCount) {
  EXPECT_FALSE(same_output("1 2", "1  2"));
  EXPECT_FALSE(same_output("*", " *"));
  EXPECT_FALSE(same_output("1\n2", "1\n\n2"));
  EXPECT_FALSE(same_output("1 2", "12"));
  EXPECT_FALSE(same_output("1", "1 2"));
  EXPECT_FALSE(same_output("1", ""));
}

TEST(Spacing, PlainBreaksKeepSpaces) {
  EXPECT_EQ(with_plain_breaks("a \r\nb\rc\r\n\r\nd\x1a"), "a \nb\nc\n\nd\n");
  EXPECT_EQ(with_plain_breaks(""), "");
}

std::string trimmed_line_by_line(std::string_view text) {
  std::string bare;
  for (const std::string_view line : lines_of(text)) {
    bare.append(line.substr(0, line.find_last_not_of(" \t\r") + 1)).append("\n");
  }
  return bare.substr(0, bare.find_last_not_of('\n') + 1);
}

TEST(Spacing, TrimmingAgreesWithThePlainWay) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text(random.below(10), ' ');
    std::ranges::generate(text, [&] { return random.pick(std::string_view("ab  \t\r\n\n")); });
    ASSERT_EQ(without_trailing_space(text), trimmed_line_by_line(text)) << printable(text);
    ASSERT_TRUE(same_output(text, trimmed_line_by_line(text))) << printable(text);
  }
}

}  // namespace
}  // namespace whywrong::folder
