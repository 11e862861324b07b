#include "report/causes.hpp"

#include "report/excerpt.hpp"
#include "report/wording.hpp"
#include "text/display.hpp"

namespace whywrong::report {
namespace {

using check::Counterexample;
using check::Diagnosis;
using check::Finding;
using Parts = std::vector<Part>;

void tell_crash(Parts& parts, const Finding& finding, const Counterexample& shown) {
  const run::Crash& crash = *shown.crash;
  const Text what = shown.verdict == check::Verdict::runtime_error
                        ? say("Crash", "비정상 종료")
                        : say("Undefined behaviour", "정의되지 않은 동작");
  if (crash.line) {
    parts.emplace_back(Heading{say("{0}: {1} on line {2} of {3}", "{0}: {3} {2}번째 줄에서 {1}",
                                   what, crash.kind, *crash.line, finding.file_name)});
    parts.emplace_back(
        Listing{{}, first_lines(fmt::format("{} | {}", *crash.line, trimmed(crash.line_text)), 1)});
  } else {
    parts.emplace_back(Heading{say("{}: {}", "{}: {}", what, crash.kind)});
  }
  if (!crash.message.empty()) parts.emplace_back(Listing{{}, first_lines(crash.message, 3)});
  if (!crash.hint.empty()) parts.emplace_back(Paragraph{crash.hint});
}

void tell_variation(Parts& parts, const Counterexample& shown) {
  parts.emplace_back(
      Heading{say("The output varies from run to run", "실행할 때마다 출력이 달라집니다")});
  parts.emplace_back(
      Listing{say("another run on the same input printed", "같은 입력으로 다시 실행한 출력"),
              outer_lines(*shown.other_output, 4)});
  parts.emplace_back(Paragraph{
      say("Look for a variable that is never initialised, an index out of range, the order of a "
          "hash set, or random numbers.",
          "초기화하지 않은 변수, 범위를 벗어난 인덱스, 해시 집합의 순서, 난수를 살펴보세요.")});
}

void tell_extra_lines(Parts& parts, const Counterexample& shown) {
  if (shown.only_extra_lines) {
    parts.emplace_back(Heading{
        say("Cause: extra lines before the answer", "원인: 정답 앞에 다른 줄을 출력합니다")});
    parts.emplace_back(Paragraph{
        say("The last line is right, but the judge reads everything. Remove the debug output or "
            "send it to stderr, and print the answer once.",
            "마지막 줄은 맞지만 채점기는 출력 전체를 읽습니다. 디버그 출력을 지우거나 stderr로 "
            "보내고, 답은 한 번만 출력하세요.")});
    return;
  }
  parts.emplace_back(Heading{say("Extra lines", "불필요한 출력")});
  parts.emplace_back(Paragraph{
      say("The program prints more lines than the answer, which alone is a wrong answer. Here its "
          "last line is wrong too; what follows is about the last line.",
          "답 말고도 다른 줄을 출력하고 있어서 그것만으로도 오답입니다. 이 입력에서는 마지막 줄도 "
          "틀렸으며, 아래 내용은 마지막 줄을 기준으로 합니다.")});
}

void tell_constant_output(Parts& parts, const Counterexample& shown) {
  if (trimmed(shown.outcome.output).empty()) {
    parts.emplace_back(Heading{say("It never prints anything", "아무것도 출력하지 않습니다")});
    parts.emplace_back(Paragraph{
        say("Is the answer returned but not printed, or left in a buffer that is never flushed?",
            "답을 반환만 하고 출력하지 않았거나, 버퍼에 쓴 뒤 flush를 빠뜨리지 않았나요?")});
    return;
  }
  parts.emplace_back(
      Heading{say("The output is the same whatever the input", "어떤 입력에서도 출력이 같습니다")});
  parts.emplace_back(Paragraph{
      say("Is a sample typed into the source, in place of reading stdin? If not, look for an "
          "early exit that every run takes.",
          "표준 입력을 읽는 대신 예제를 소스 코드에 적어 두지 않았나요? 아니라면 매번 일찍 "
          "끝나 버리는 곳이 있는지 찾아보세요.")});
}

void tell_time_limit(Parts& parts, const Finding& finding) {
  const Text limit = in_words(finding.limits.time);
  if (finding.diagnosis.hangs) {
    parts.emplace_back(
        Heading{say("It hangs on a tiny input", "아주 작은 입력에서도 끝나지 않습니다")});
    parts.emplace_back(Paragraph{say(
        "It is still running after {}, so look for a loop that never ends before you look "
        "at speed.",
        "제한 시간({})이 지나도 실행 중입니다. 속도보다는 끝나지 않는 반복문을 먼저 찾아보세요.",
        limit)});
    return;
  }
  parts.emplace_back(Heading{say("It is slow on large inputs", "큰 입력에서 느립니다")});
  parts.emplace_back(Paragraph{say(
      "No tiny input was found that makes it hang, but this one takes more than {}. Look for "
      "work that is repeated, or that grows fast with the input, such as a breadth-first search "
      "that marks a cell when it leaves the queue instead of when it enters.",
      "멈춰 버리는 작은 입력은 찾지 못했지만, 이 입력에서는 제한 시간({})을 넘깁니다. 되풀이되는 "
      "계산이나 입력이 커질수록 빠르게 늘어나는 계산을 찾아보세요. 방문 표시를 큐에 넣을 때가 "
      "아니라 꺼낼 때 하는 BFS가 흔한 예입니다.",
      limit)});
}

Text titles_of(const Rulebook& rulebook, const MistakeSet& mistakes) {
  std::vector<Text> titles;
  for (const std::string& id : mistakes) titles.push_back(title_of(rulebook, id));
  return join(titles, " + ");
}

void tell_mistakes(Parts& parts, const Finding& finding) {
  const Rulebook& rulebook = *finding.problem->rulebook();
  const check::NamedMistakes& named = *finding.diagnosis.named;
  const bool pair = named.mistakes.size() > 1;
  for (const std::string& id : named.mistakes) {
    const Mistake& mistake = find_mistake(rulebook, id);
    parts.emplace_back(Heading{say("Mistake: {}", "실수: {}", title_of(rulebook, id))});
    parts.emplace_back(Paragraph{say("The rule: {}", "규칙: {}", mistake.rule)});
    parts.emplace_back(Paragraph{say("To fix it: {}", "고치는 법: {}", mistake.hint)});
  }
  parts.emplace_back(Paragraph{say(
      "Evidence: with {0} the rules give your program's output on all {1} tried, {2} of them "
      "fresh ones that played no part in the choice.",
      "근거: 규칙에 {0} 넣으면 실행해 본 {1} 모두에서 내 프로그램과 출력이 같습니다. 그중 {2}개는 "
      "원인을 고른 뒤에 새로 만든 입력입니다.",
      pair ? say("both mistakes", "두 실수를") : say("this mistake", "이 실수를"),
      inputs(named.inputs), named.fresh_inputs)});

  constexpr std::size_t most_alternatives = 3;
  for (std::size_t told = 0; told < std::min(named.alternatives.size(), most_alternatives);
       ++told) {
    parts.emplace_back(Paragraph{say("This fits as well: {}", "다음 경우에도 출력이 같습니다: {}",
                                     titles_of(rulebook, named.alternatives[told]))});
  }
}

void tell_situations(Parts& parts, const Finding& finding) {
  const check::NeededSituations& needed = *finding.diagnosis.needed;
  const std::vector<Situation>& situations = finding.problem->rulebook()->situations();
  Text when = situations[needed.situations.front()].when;
  if (needed.situations.size() > 1) {
    when = say("{}, or when {}", "{} 또는 {}", when, situations[needed.situations.back()].when);
  }
  parts.emplace_back(Heading{say("It fails only when {}", "{}에만 틀립니다", when)});
  parts.emplace_back(Paragraph{say(
      "Evidence: {0} of {1} such inputs fail, and 0 of {2} others.",
      "근거: 그런 입력 {1}개 중 {0}개에서 틀렸고, 나머지 {2}개에서는 한 번도 틀리지 않았습니다.",
      with_commas(needed.failures), with_commas(needed.inputs_with),
      with_commas(needed.inputs_without))});
  for (const std::size_t situation : needed.situations) {
    parts.emplace_back(Paragraph{situations[situation].hint});
  }
}

void tell_unknown(Parts& parts) {
  parts.emplace_back(Heading{say("The cause is unknown", "원인은 알아내지 못했습니다")});
  parts.emplace_back(Paragraph{
      say("No known mistake gives these outputs, and no situation covers every failure. Follow "
          "your program through the input above, beside the replay.",
          "이 출력을 그대로 재현하는 알려진 실수도, 모든 실패에 공통인 상황도 찾지 못했습니다. 위 "
          "입력의 리플레이를 보면서 프로그램을 한 단계씩 따라가 보세요.")});
}

}  // namespace

Parts tell_symptoms(const Finding& finding, const Counterexample& shown) {
  Parts parts;
  if (shown.crash) tell_crash(parts, finding, shown);
  if (shown.other_output) tell_variation(parts, shown);
  return parts;
}

Parts tell_causes(const Finding& finding) {
  const Diagnosis& diagnosis = finding.diagnosis;
  const Counterexample& shown = *finding.counterexample;
  Parts parts;
  if (diagnosis.output_never_changes) {
    tell_constant_output(parts, shown);
  } else if (diagnosis.prints_extra_lines && shown.verdict == check::Verdict::wrong_answer) {
    tell_extra_lines(parts, shown);
  }
  if (shown.verdict == check::Verdict::time_limit) tell_time_limit(parts, finding);
  if (diagnosis.named) {
    tell_mistakes(parts, finding);
  } else if (diagnosis.needed) {
    tell_situations(parts, finding);
  }

  const bool has_symptom = shown.crash || shown.other_output;
  if (parts.empty() && !has_symptom && finding.problem->rulebook() != nullptr) tell_unknown(parts);
  return parts;
}

Text second_fault_heading(const Finding& finding) {
  const check::SecondFault& second = *finding.diagnosis.second;
  const Rulebook* rulebook = finding.problem->rulebook();
  if (second.mistake) {
    return say("There are two separate faults. This input shows the other: {}",
               "서로 다른 실수가 두 가지입니다. 나머지 하나가 드러나는 입력: {}",
               title_of(*rulebook, *second.mistake));
  }
  if (second.situation) {
    return say("Two situations may mean two unrelated faults. In this input, {}",
               "두 상황은 서로 다른 버그일 수 있습니다. {}의 입력",
               rulebook->situations()[*second.situation].when);
  }
  return say("It also fails in another way, perhaps from a second fault: {}",
             "다른 방식으로도 실패합니다. 버그가 하나 더 있을 수 있습니다: {}",
             name_of(second.counterexample.verdict));
}

}  // namespace whywrong::report
