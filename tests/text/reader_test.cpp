#include "text/reader.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <utility>

#include "text/input_testing.hpp"

namespace whywrong::input_testing {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr Quantity list_length{"the count", "개수", {0, 1'000'000}};
constexpr Quantity list_item{"an item", "항목", {-5, 1'000'000'000'000'000'000}, {0, 1'000'000}};

/// A count, and then so many items.
std::vector<std::int64_t> read_list(Reader& reader) {
  std::vector<std::int64_t> items(reader.count(list_length));
  for (std::int64_t& item : items) item = reader.number(list_item);
  reader.finish();
  return items;
}

std::vector<std::int64_t> list_in(std::istream& stream, Listener* listener = nullptr) {
  Reader reader(stream, "in.txt", ReadMode::parse, listener);
  return read_list(reader);
}

std::vector<std::int64_t> list_in(const std::string& text) {
  std::istringstream stream(text);
  std::vector<std::int64_t> items = list_in(stream);
  Reader direct(text);
  EXPECT_EQ(read_list(direct), items);
  return items;
}

std::string refusal_of(const std::string& text) {
  return refusal_from([&] { list_in(text); });
}

/// `start`, and then `pattern` for ever.
class EndlessStream : public std::streambuf {
 public:
  EndlessStream(std::string start, const std::string& pattern) : start_(std::move(start)) {
    while (block_.size() < 4096) block_ += pattern;
    setg(start_.data(), start_.data(), start_.data() + start_.size());
  }

  std::size_t bytes_given = 0;

 protected:
  int_type underflow() override {
    bytes_given += block_.size();
    setg(block_.data(), block_.data(), block_.data() + block_.size());
    return traits_type::to_int_type(block_[0]);
  }

 private:
  std::string start_;
  std::string block_;
};

TEST(Reader, TakesEverySeparator) {
  for (const std::string gap : {" ", "\t", "\n", "\r\n", "\r", "\n\n \n", ",", ", ", ";", "\u00A0",
                                "\u200B", "\u3000", "\u2003", "\uFEFF", "\xA1\xA1", "\xA0"}) {
    EXPECT_THAT(list_in(replaced("3_1_20_300", "_", gap)), ElementsAre(1, 20, 300));
    EXPECT_THAT(list_in(replaced("_3_1_20_300_", "_", gap)), ElementsAre(1, 20, 300));
  }
}

TEST(Reader, ACommaAlwaysSeparates) {
  EXPECT_THAT(list_in("2\n1,000\n"), ElementsAre(1, 0));
}

TEST(Reader, TakesSignsAndLeadingZeros) {
  EXPECT_THAT(list_in("4 +7 -5 0000000000000000000000012 1000000000000000000\n"),
              ElementsAre(7, -5, 12, 1'000'000'000'000'000'000));
}

TEST(Reader, TakesCtrlZOnlyAtTheEnd) {
  EXPECT_THAT(list_in("1 7\x1A"), ElementsAre(7));
  EXPECT_THAT(list_in("1 7\r\n\x1A\r\n"), ElementsAre(7));
  EXPECT_THAT(refusal_of("2 7\x1A 8"), HasSubstr("found Ctrl-Z"));
}

TEST(Reader, TakesUtf16) {
  for (const std::u16string start : {u"", u"\uFEFF", u"예제 입력 1\r\n"}) {
    for (const bool little_endian : {true, false}) {
      EXPECT_THAT(list_in(utf16_bytes(start + u"2\r\n7\u30008\r\n", little_endian)),
                  ElementsAre(7, 8));
    }
  }
}

TEST(Reader, SkipsTitlesAndRemarksWithANote) {
  std::istringstream stream("예제 입력 1\n\n\xBF\xB9\xC1\xA6 2\n1\n7\n답: 9\x1B");
  Overheard listener;
  EXPECT_THAT(list_in(stream, &listener), ElementsAre(7));
  EXPECT_THAT(listener.notes, ElementsAre(StartsWith("in.txt, line 1: skipped \"예제 입력 1\""),
                                          StartsWith("in.txt, line 3: skipped \"예제 2\""),
                                          StartsWith("in.txt, line 6: skipped \"답: 9\\x1b\"")));
}

TEST(Reader, SkipsOnlyThreeLinesThatStartWithALetter) {
  EXPECT_THAT(list_in("a\nb\nc\n1 7\nd\ne\nf\n"), ElementsAre(7));
  EXPECT_THAT(refusal_of("a\nb\nc\nd\n1 7\n"), HasSubstr("line 4"));
  EXPECT_THAT(refusal_of("1 7\na\nb\nc\nd\n"), HasSubstr("line 5"));
  EXPECT_THAT(refusal_of("1\nremark\n7\n"), HasSubstr("line 2"));
  EXPECT_THAT(refusal_of("1 7 remark\n"), HasSubstr("found \"remark\""));
  EXPECT_THAT(refusal_of("# title\n1 7\n"), HasSubstr("found \"#\""));
  EXPECT_THAT(refusal_of("２\n1 7\n"), HasSubstr("found \"２\""));
}

TEST(Reader, SaysFileLineExpectedAndFound) {
  const std::string expected = "expected an item (-5 to 1,000,000,000,000,000,000), found ";
  EXPECT_EQ(refusal_of("2\n7\n1.5\n"), "in.txt, line 3: " + expected + "\"1.5\"");
  EXPECT_EQ(refusal_of("2\r7\r\n-6"), "in.txt, line 3: " + expected + "-6");
  EXPECT_EQ(refusal_of("2\n7"), "in.txt, line 2: " + expected + "the end of the input");
  EXPECT_EQ(refusal_of("1 18446744073709551617 "),
            "in.txt, line 1: " + expected + "18446744073709551617");
  EXPECT_EQ(refusal_of("1\n7\n8\n"), "in.txt, line 3: expected the end of the input, found \"8\"");
  for (const std::string word : {"-", "+", "+-1", "--1", "1e3", "0x1", "7x", "1-"}) {
    EXPECT_THAT(refusal_of("1 " + word + " "), HasSubstr("found \"" + word + "\""));
  }
}

TEST(Reader, RefusesAnImpossibleCountEvenWhenValidating) {
  for (const std::string count : {"-1", "1000001", "99999999999999999999"}) {
    EXPECT_THAT(refusal_from([&] { validating(read_list, count); }), HasSubstr("found " + count));
  }
}

TEST(Reader, RefusesEndlessStreamsEarly) {
  const std::string nul(1, '\0');
  const std::vector<std::string> patterns = {"y\n", "a",    "0",      "1 ",      " ",   "\n",
                                             nul,   "\xFF", "\u200B", " " + nul, "\x1A"};
  for (const std::string start : {"", "1 7\n"}) {
    for (const std::string& pattern : patterns) {
      EndlessStream source(start, pattern);
      std::istream stream(&source);
      EXPECT_THROW(list_in(stream), Refusal);
      EXPECT_LT(source.bytes_given, 3 * Scanner::longest_gap);
    }
  }
}

TEST(Reader, ReportsAStreamThatCannotBeRead) {
  std::ifstream folder(WHYWRONG_SOURCE_DIR);
  EXPECT_THAT(refusal_from([&] { list_in(folder); }), HasSubstr("a read error"));
}

TEST(Reader, BoundsTheListOfBreaches) {
  const auto breaches =
      validating(read_list, "5000" + replaced(std::string(5000, '_'), "_", " -1"));
  ASSERT_EQ(breaches.size(), Reader::most_breaches + 1);
  EXPECT_THAT(breaches.back(), HasSubstr("there may be more"));
}

// A stream is read 64 KiB at a time, and no word, space or line break may suffer from the cut.
TEST(Reader, IsNotUpsetByTheEndOfAChunk) {
  const std::string tail = "4\r\n123456\u3000789\r\n1\r\n22\r\nremark\r\n!";
  for (std::size_t cut = 0; cut < tail.size(); ++cut) {
    const std::string text = std::string((1U << 16U) - cut, ' ') + tail;
    EXPECT_THAT(list_in(text.substr(0, text.size() - 1)), ElementsAre(123456, 789, 1, 22));
    EXPECT_THAT(refusal_of(text), HasSubstr("line 6"));
  }
}

TEST(Reader, ReadsLongUtf16Streams) {
  std::u16string text = u"30000";
  for (int item = 0; item < 30'000; ++item) text += u"\u300012";
  EXPECT_EQ(list_in(utf16_bytes(text, true)), std::vector<std::int64_t>(30'000, 12));
}

RC_GTEST_PROP(Reader, ReadsNumbersOfEveryLengthAndCountsLines, ()) {
  const std::vector<std::pair<std::string, int>> gaps = {
      {" ", 0}, {"\n", 1}, {"\r\n", 1}, {"\r", 1}, {" \n", 1}, {"\t", 0}, {"\u00A0", 0}};
  std::vector<std::int64_t> items(*rc::gen::inRange<std::size_t>(0, 40));
  std::string text = std::to_string(items.size());
  int line = 1;
  for (std::int64_t& item : items) {
    const auto& [gap, breaks] = gaps[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, 7))];
    item = *rc::gen::resize(100, rc::gen::inRange<std::int64_t>(0, list_item.wide.most)) >>
           *rc::gen::inRange(0, 60);
    text += gap + std::to_string(item);
    line += breaks;
  }
  RC_ASSERT(list_in(text) == items);
  RC_ASSERT(refusal_of(text + " 1").starts_with("in.txt, line " + std::to_string(line) + ":"));
}

}  // namespace
}  // namespace whywrong::input_testing
