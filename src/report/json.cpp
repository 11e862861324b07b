#include "report/json.hpp"

#include <nlohmann/json.hpp>

#include "report/wording.hpp"
#include "text/display.hpp"

namespace whywrong::report {
namespace {

using Json = nlohmann::ordered_json;

constexpr int schema = 1;
constexpr std::size_t most_output_bytes = 64U << 10U;

std::string output_text(std::string_view output) {
  output = output.substr(0, most_output_bytes);
  return valid_utf8(output.substr(0, output.find_last_not_of(" \t\r\n") + 1));
}

Json crash_json(const std::optional<run::Crash>& crash) {
  if (!crash) return nullptr;
  return {{"kind", valid_utf8(crash->kind)},
          {"line", crash->line ? Json(*crash->line) : Json()},
          {"text", valid_utf8(crash->line_text)},
          {"message", valid_utf8(crash->message)}};
}

Json counterexample_json(const check::Counterexample& shown) {
  const std::string& expected = shown.given.answer;
  const std::string& actual = shown.outcome.output;
  const bool wrong = shown.verdict == check::Verdict::wrong_answer;
  return {{"input", valid_utf8(shown.given.input)},
          {"expected", output_text(expected)},
          {"actual", output_text(actual)},
          {"truncated", std::max(expected.size(), actual.size()) > most_output_bytes},
          {"first_differing_line", wrong ? Json(first_differing_line(expected, actual)) : Json()},
          {"stderr", output_text(shown.outcome.errors)},
          {"exit_status", shown.outcome.exit_status},
          {"signal", shown.outcome.signal},
          {"varies", shown.other_output.has_value()}};
}

Json second_fault_json(const std::optional<check::SecondFault>& second) {
  if (!second) return nullptr;
  return {{"verdict", id_of(second->counterexample.verdict)},
          {"counterexample", counterexample_json(second->counterexample)},
          {"crash", crash_json(second->counterexample.crash)}};
}

Json diagnosis_json(const check::Finding& finding, Locale locale) {
  const check::Diagnosis& diagnosis = finding.diagnosis;
  const Rulebook* rulebook = finding.problem->rulebook();
  Json json = {{"mistakes", Json::array()},
               {"alternatives", Json::array()},
               {"situations", Json::array()},
               {"crash", crash_json(finding.counterexample->crash)},
               {"explanation", nullptr},
               {"evidence", nullptr},
               {"extra_lines", diagnosis.prints_extra_lines},
               {"output_never_changes", diagnosis.output_never_changes},
               {"hangs", diagnosis.hangs},
               {"second_fault", second_fault_json(diagnosis.second)}};
  if (const auto& named = diagnosis.named) {
    json["mistakes"] = named->mistakes;
    json["alternatives"] = named->alternatives;
    json["explanation"] =
        rulebook->contrast(finding.counterexample->given.input, named->mistakes).in(locale);
    json["evidence"] = {{"inputs", named->inputs}, {"fresh_inputs", named->fresh_inputs}};
  }
  if (const auto& needed = diagnosis.needed) {
    for (const std::size_t situation : needed->situations) {
      json["situations"].push_back(rulebook->situations()[situation].id);
    }
    json["evidence"].update({{"failures", needed->failures},
                             {"inputs_with", needed->inputs_with},
                             {"inputs_without", needed->inputs_without}});
  }
  return json;
}

Json last_time_json(check::LastTime last_time) {
  if (last_time == check::LastTime::none) return nullptr;
  return last_time == check::LastTime::fixed ? "fixed" : "still-fails";
}

Json usage_json(std::chrono::microseconds time, std::size_t memory_bytes) {
  return {{"time_ms", std::chrono::ceil<std::chrono::milliseconds>(time).count()},
          {"memory_kb", memory_bytes / 1024}};
}

}  // namespace

std::string to_json(const check::Finding& finding, const Invocation& invocation, Locale locale) {
  Json json = {{"schema", schema},
               {"problem", valid_utf8(finding.problem->name())},
               {"language", finding.language},
               {"verdict", id_of(finding.verdict)},
               {"seed", finding.seed},
               {"runs", finding.runs},
               {"complete", finding.search.complete},
               {"repairs", Json::array()},
               {"counterexample", nullptr},
               {"diagnosis", nullptr},
               {"inputs", finding.search.inputs},
               {"failures", finding.search.failures},
               {"worst", usage_json(finding.worst.time, finding.worst.memory_bytes)},
               {"limits", usage_json(finding.limits.time, finding.limits.memory_bytes)},
               {"elapsed_ms", finding.elapsed.count()},
               {"last_counterexample", last_time_json(finding.last_time)},
               {"compiler_message", output_text(finding.compiler_message)},
               {"repeat", valid_utf8(invocation.repeat)}};
  for (const run::Repair& repair : finding.repairs) json["repairs"].push_back(repair.id);
  if (finding.counterexample) {
    Json& shown = json["counterexample"] = counterexample_json(*finding.counterexample);
    shown["first_failing_bytes"] = finding.search.first_failing_bytes;
    shown["path"] = finding.saved_at ? Json(valid_utf8(finding.saved_at->string())) : Json();
    json["diagnosis"] = diagnosis_json(finding, locale);
  }
  return json.dump(2) + "\n";
}

}  // namespace whywrong::report
