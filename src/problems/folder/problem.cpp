#include "problems/folder/problem.hpp"

#include <array>
#include <atomic>
#include <istream>

#include "problems/folder/jury.hpp"
#include "problems/folder/shrink_case.hpp"
#include "problems/folder/supply.hpp"
#include "text/decode.hpp"
#include "text/display.hpp"

namespace whywrong::folder {
namespace {

Text origin_of(const NamedStream& input) {
  return say("{}", "{}", printable(input.name));
}

std::string read_whole(const NamedStream& input) {
  std::string bytes;
  std::array<char, 1U << 16U> block;
  while (input.stream.read(block.data(), block.size()).gcount() > 0) {
    bytes.append(block.data(), static_cast<std::size_t>(input.stream.gcount()));
    if (bytes.size() > largest_text) {
      throw Refusal(say("{}: an input may be at most {} MB", "{}: 입력은 {} MB 이하여야 합니다",
                        origin_of(input), largest_text / run::megabyte));
    }
  }
  return to_utf8(bytes).text;
}

class FolderProblem final : public Problem {
 public:
  FolderProblem(Layout layout, Listener& listener)
      : layout_(std::move(layout)),
        listener_(listener),
        jury_(layout_, listener),
        supply_(layout_, jury_, listener) {}

  [[nodiscard]] std::string name() const override { return layout_.name; }
  [[nodiscard]] ContestLimits limits() const override { return layout_.limits; }

  [[nodiscard]] std::string solve(NamedStream input, Listener& /*listener*/) const override {
    require_reference();
    const std::string text = layout_.output_only ? "" : read_whole(input);
    build_side_by_side({jury_.validator(), jury_.reference()});
    auto vetted = jury_.vetted(text, origin_of(input));
    if (const auto* refusal = std::get_if<Text>(&vetted)) throw Refusal(*refusal);
    return jury_.answered(std::get<std::string>(std::move(vetted)), {}, origin_of(input)).answer;
  }

  [[nodiscard]] std::vector<Text> validate(NamedStream input,
                                           Listener& /*listener*/) const override {
    if (layout_.output_only) {
      if (trimmed(read_whole(input)).empty()) return {};
      return {say("this problem takes no input", "이 문제에는 입력이 없습니다")};
    }
    if (jury_.validator() == nullptr) {
      throw Refusal(say("the problem has no validator: add validator.cpp to its folder",
                        "이 문제에는 검증기가 없습니다. 폴더에 validator.cpp를 추가하세요"));
    }
    const auto vetted = jury_.vetted(read_whole(input), origin_of(input));
    if (const auto* refusal = std::get_if<Text>(&vetted)) return {*refusal};
    return {};
  }

  [[nodiscard]] std::string generate(std::uint64_t seed, std::string_view shape) const override {
    return supply_.generate(seed, shape);
  }

  void prepare() const override {
    if (layout_.has_inputs()) require_reference();
    if (layout_.special_judge && jury_.checker() == nullptr) {
      throw Refusal(
          say("the problem has several right answers but no checker: give one with --checker",
              "답이 여러 개인 문제인데 체커가 없습니다. --checker로 지정하세요"));
    }
    std::vector<const Helper*> helpers = supply_.helpers();
    helpers.insert(helpers.end(), {jury_.validator(), jury_.checker(), jury_.reference()});
    build_side_by_side(std::move(helpers));
  }

  [[nodiscard]] Plan plan(std::uint64_t seed) const override {
    if (layout_.has_inputs()) require_reference();
    return supply_.plan(seed);
  }

  [[nodiscard]] std::variant<Case, Text> admit(
      NamedStream input, const std::optional<std::string>& answer) const override {
    const Text origin = origin_of(input);
    if (!answer && jury_.reference() == nullptr) {
      throw Refusal(say("nothing gives the answer to {}: add --expected FILE or --reference SOURCE",
                        "{}의 정답을 알 수 없습니다. --expected나 --reference를 지정하세요",
                        origin));
    }
    auto vetted = jury_.vetted(read_whole(input), origin);
    if (const auto* refusal = std::get_if<Text>(&vetted)) return *refusal;
    const auto stated = answer ? std::optional(to_utf8(*answer).text) : std::nullopt;
    return jury_.answered(std::get<std::string>(std::move(vetted)), stated, origin);
  }

  [[nodiscard]] bool accepts(const Case& given, std::string_view output) const override {
    return jury_.accepts(given, output);
  }

  [[nodiscard]] Case shrink(Case failing, Trial& trial) const override {
    if (jury_.validator() != nullptr && jury_.reference() != nullptr) {
      failing = shrink_case(std::move(failing), jury_, trial);
    } else if (!failing.input.empty() && !explained_no_shrinking_.test_and_set()) {
      listener_.note(why_not_shrunk());
    }
    jury_.confirm(failing);
    return failing;
  }

 private:
  void require_reference() const {
    if (jury_.reference() != nullptr) return;
    throw Refusal(say(
        "the problem has no reference to give its answers: supply a right program (a brute force "
        "will do) with --reference SOURCE, or as correct_*.cpp in the problem's folder",
        "답을 알려 줄 정답 코드가 없습니다. 맞는 프로그램(완전 탐색이어도 됩니다)을 "
        "--reference로 지정하거나 문제 폴더에 correct_*.cpp로 넣으세요"));
  }

  [[nodiscard]] Text why_not_shrunk() const {
    if (jury_.reference() == nullptr) {
      return say("the failing input is not shrunk: that needs --reference and --validator",
                 "틀린 입력을 줄이지 않았습니다. 줄이려면 --reference와 --validator가 필요합니다");
    }
    return say(
        "the failing input is not shrunk: without a validator a smaller one might break the "
        "problem's rules and blame your program falsely. Give one with --validator",
        "틀린 입력을 줄이지 않았습니다. 검증기 없이 줄이면 문제의 조건을 어긴 입력으로 "
        "맞는 코드를 틀렸다고 할 수 있습니다. --validator로 검증기를 지정하세요");
  }

  Layout layout_;
  Listener& listener_;
  Jury jury_;
  Supply supply_;
  mutable std::atomic_flag explained_no_shrinking_;
};

}  // namespace

std::unique_ptr<Problem> make_problem(Layout layout, Listener& listener) {
  return std::make_unique<FolderProblem>(std::move(layout), listener);
}

}  // namespace whywrong::folder
