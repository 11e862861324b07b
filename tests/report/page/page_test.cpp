#include "report/page/page.hpp"

#include <gmock/gmock.h>

#include "problems/replay_testing.hpp"
#include "text/display.hpp"

namespace whywrong::page {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Page, KeepsEveryStringAsText) {
  const std::string hostile = "</script><img src=x> {body} \x1b\xff";
  Replay replay = replay_testing::replay_of("taxi", replay_testing::taxi_tie, {"tie-by-column"});
  replay.title = replay.model->mistake = replay.right.frames[0].caption = {hostile, hostile};
  const Listing listing{hostile, hostile};
  const std::string html =
      to_html({hostile,
               Locale::english,
               {Heading{hostile}, Paragraph{hostile}, listing, SideBySide{{listing}}},
               &replay});
  EXPECT_THAT(html, Not(HasSubstr("<img")));
  EXPECT_THAT(html, HasSubstr("<h2>&#60;/script&#62;&#60;img src=x&#62; {body} \\x1b\\xff</h2>"));
  EXPECT_TRUE(valid_utf8(html) == html);
}

TEST(Page, PutsTheReplayWhereItIsAskedForOrElseLast) {
  const Replay replay = replay_testing::replay_of("taxi", replay_testing::taxi_tie);
  const auto comes_first = [&replay](const std::vector<Block>& blocks) {
    const std::string html = to_html({.blocks = blocks, .replay = &replay});
    EXPECT_EQ(html.find("id=\"player\""), html.rfind("id=\"player\""));
    return html.find("id=\"player\"") < html.find("<h2>");
  };
  EXPECT_TRUE(comes_first({ReplayHere{}, Heading{"after"}, ReplayHere{}}));
  EXPECT_FALSE(comes_first({Heading{"before"}}));
}

TEST(Page, NeedsNoReplay) {
  const std::string html =
      to_html({.locale = Locale::korean, .blocks = {ReplayHere{}, Paragraph{"통과"}}});
  EXPECT_THAT(html, HasSubstr("<html lang=\"ko\">"));
  EXPECT_THAT(html, HasSubstr("<p>통과</p>"));
  EXPECT_THAT(html, Not(HasSubstr("player")));
}

}  // namespace
}  // namespace whywrong::page
