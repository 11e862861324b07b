#include "report/story.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <utility>

#include "report/causes.hpp"
#include "report/excerpt.hpp"
#include "report/wording.hpp"
#include "text/display.hpp"

namespace whywrong::report {
namespace {

using check::Counterexample;
using check::Finding;
using check::Verdict;

class Teller {
 public:
  Teller(const Finding& finding, const Invocation& invocation)
      : finding_(finding), invocation_(invocation), rulebook_(finding.problem->rulebook()) {}

  Story tell() && {
    story_.passed = finding_.verdict == Verdict::passed;
    story_.headline = headline();
    story_.circumstances = say("{}, seed {}, {}", "{}, 시드 {}, {}", finding_.language,
                               finding_.seed, in_words(finding_.elapsed));
    if (finding_.verdict == Verdict::compile_error) {
      add(Listing{{}, first_lines(finding_.compiler_message, 40)});
      if (!finding_.compiler_remark.empty()) add(Paragraph{finding_.compiler_remark});
    } else {
      tell_search();
    }
    if (finding_.counterexample) tell_failure();
    tell_repairs();
    if (finding_.counterexample) suggest_next_steps();
    return std::move(story_);
  }

 private:
  void add(Part part) { story_.parts.push_back(std::move(part)); }
  void add(std::vector<Part> parts) { std::ranges::move(parts, std::back_inserter(story_.parts)); }

  [[nodiscard]] Text headline() const {
    const check::SearchTotals& search = finding_.search;
    if (finding_.verdict == Verdict::compile_error) return name_of(finding_.verdict);
    if (finding_.verdict == Verdict::passed) {
      return say("no failing input among {}", "입력 {}개에서 반례를 찾지 못했습니다",
                 with_commas(search.inputs));
    }
    return say("{0}: {1} of {2}", "{0}: {2} 중 {1}개", name_of(finding_.verdict),
               with_commas(search.failures), inputs(search.inputs));
  }

  void tell_search() {
    if (finding_.last_time == check::LastTime::fixed) {
      add(Paragraph{say("The last counterexample is fixed.", "지난번 반례는 해결되었습니다.")});
    } else if (finding_.last_time == check::LastTime::still_fails) {
      add(Paragraph{
          say("The last counterexample still fails.", "지난번 반례에서 여전히 틀립니다.")});
    }
    if (!finding_.search.complete) {
      add(Paragraph{
          say("The time ran out before the {} planned were tried; raise --time for the rest.",
              "시간이 다 되어 계획한 {}를 모두 실행하지는 못했습니다. --time을 늘려 보세요.",
              inputs(finding_.search.planned))});
    }
    if (story_.passed) {
      add(Paragraph{say("At worst it took {0} of the {1} allowed, and {2} of {3}.",
                        "가장 오래 걸린 시간은 {0}(제한 {1}), 최대 메모리는 {2}(제한 {3})입니다.",
                        in_words(finding_.worst.time), in_words(finding_.limits.time),
                        in_megabytes(finding_.worst.memory_bytes),
                        in_megabytes(finding_.limits.memory_bytes))});
    }
  }

  void tell_failure() {
    const Counterexample& shown = *finding_.counterexample;
    const std::shared_ptr<const Replay> replay = replay_of(shown, named_mistakes());
    add(Heading{say("Smallest failing input", "가장 작은 반례")});
    tell_counterexample(shown, replay);
    if (shown.verdict != Verdict::wrong_answer && !finding_.compiler_message.empty()) {
      add(Heading{say("The compiler warned", "컴파일러 경고")});
      add(Listing{{}, first_lines(finding_.compiler_message, 12)});
    }
    add(tell_causes(finding_));

    if (finding_.diagnosis.named) {
      add(Heading{say("On this input", "이 입력에서는")});
      add(Paragraph{rulebook_->contrast(shown.given.input, named_mistakes())});
    } else if (replay) {
      add(Heading{say("How the right run ends", "올바른 실행의 마지막 장면")});
    }
    if (replay) add(Parting{replay});

    if (const auto& second = finding_.diagnosis.second) {
      add(Heading{second_fault_heading(finding_)});
      tell_counterexample(second->counterexample, replay_of(second->counterexample, {}));
      if (second->mistake) {
        add(Paragraph{rulebook_->contrast(second->counterexample.given.input, {*second->mistake})});
      }
    }
  }

  void tell_counterexample(const Counterexample& shown, std::shared_ptr<const Replay> replay) {
    add(FailingInput{first_lines(shown.given.input, 40), std::move(replay)});
    add(compared(shown.given.answer, shown.outcome.output));
    if (const Text how = how_it_ended(shown); !how.empty()) add(Paragraph{how});
    if (!trimmed(shown.outcome.errors).empty()) {
      add(Listing{say("stderr", "stderr"), outer_lines(shown.outcome.errors, 10)});
    }
    add(tell_symptoms(finding_, shown));
  }

  [[nodiscard]] Text how_it_ended(const Counterexample& shown) const {
    if (shown.verdict == Verdict::memory_limit) {
      return say("It needed more than the {} allowed.", "메모리 제한({})을 넘겼습니다.",
                 in_megabytes(finding_.limits.memory_bytes));
    }
    if (shown.verdict == Verdict::output_limit) {
      return say("It went on printing until it was stopped.", "출력이 끝나지 않아 중단했습니다.");
    }
    if (shown.verdict == Verdict::runtime_error && !shown.crash) {
      return say("It ended with exit status {}; the judge takes anything but 0 for an error.",
                 "종료 코드 {}(으)로 끝났습니다. 0이 아니면 런타임 에러로 채점됩니다.",
                 shown.outcome.exit_status);
    }
    return {};
  }

  void tell_repairs() {
    if (finding_.repairs.empty()) return;
    add(Heading{say("Repaired in a private copy (the online judge may need these done by hand)",
                    "복사본에서 고친 것 (제출할 때는 직접 고쳐야 할 수 있습니다)")});
    for (const run::Repair& repair : finding_.repairs) {
      const Text where = repair.line > 0 ? say("line {}: ", "{}번째 줄: ", repair.line) : Text();
      add(Paragraph{say("- {}{}", "- {}{}", where, repair.description)});
    }
  }

  void suggest_next_steps() {
    if (finding_.saved_at) {
      const std::string path = shell_quoted(finding_.saved_at->string());
      if (rulebook_ == nullptr) {
        add(Suggestion{say("The input", "반례 파일"), path});
      } else {
        std::string command =
            fmt::format("{} replay {} {}", invocation_.tool, finding_.problem->name(), path);
        for (const std::string& id : named_mistakes()) command += " --mistake " + id;
        add(Suggestion{say("Watch it", "리플레이"), command});
      }
    }
    add(Suggestion{say("Repeat it", "다시 실행"), invocation_.repeat});
  }

  [[nodiscard]] MistakeSet named_mistakes() const {
    return finding_.diagnosis.named ? finding_.diagnosis.named->mistakes : MistakeSet();
  }

  [[nodiscard]] std::shared_ptr<const Replay> replay_of(const Counterexample& shown,
                                                        const MistakeSet& mistakes) const {
    if (rulebook_ == nullptr) return nullptr;
    std::istringstream input(shown.given.input);
    Listener unheard;
    return std::make_shared<Replay>(rulebook_->replay({input, "input"}, mistakes, unheard));
  }

  const Finding& finding_;
  const Invocation& invocation_;
  const Rulebook* rulebook_;
  Story story_;
};

}  // namespace

Story tell(const Finding& finding, const Invocation& invocation) {
  return Teller(finding, invocation).tell();
}

}  // namespace whywrong::report
