#include "report/html.hpp"

#include "report/page/page.hpp"

namespace whywrong::report {
namespace {

struct PageWriter {
  page::Page& sheet;

  [[nodiscard]] page::Listing listed(const Listing& listing) const {
    return {listing.label.in(sheet.locale), listing.text};
  }

  page::Block operator()(const Heading& heading) const {
    return page::Heading{heading.text.in(sheet.locale)};
  }
  page::Block operator()(const Paragraph& paragraph) const {
    return page::Paragraph{paragraph.text.in(sheet.locale)};
  }
  page::Block operator()(const Listing& listing) const { return listed(listing); }
  page::Block operator()(const FailingInput& input) const {
    return listed({say("input", "입력"), input.text});
  }
  page::Block operator()(const Outputs& outputs) const {
    return page::SideBySide{{listed(outputs.expected), listed(outputs.actual)}};
  }
  page::Block operator()(const Parting& parting) const {
    sheet.replay = parting.replay.get();
    return page::ReplayHere{};
  }
  page::Block operator()(const Suggestion& suggestion) const {
    return listed({suggestion.label, suggestion.command});
  }
};

}  // namespace

std::string to_html(const Story& story, Locale locale) {
  page::Page sheet{.title = story.headline.in(locale),
                   .locale = locale,
                   .blocks = {page::Paragraph{story.circumstances.in(locale)}}};
  for (const Part& part : story.parts) sheet.blocks.push_back(std::visit(PageWriter{sheet}, part));
  return page::to_html(sheet);
}

}  // namespace whywrong::report
