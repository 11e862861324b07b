#include "problems/builtin.hpp"

#include <array>

namespace whywrong {
namespace {

Text outcome_of(std::int64_t right, std::optional<std::int64_t> mistaken) {
  if (!mistaken) {
    return say("The answer is {}, but with the mistake the run never ends.",
               "정답은 {}이지만, 이 실수가 있으면 영영 끝나지 않습니다.", right);
  }
  if (*mistaken == right) {
    return say("On this input the mistake leaves the answer at {}.",
               "이 입력에서는 이 실수가 있어도 답이 똑같이 {}입니다.", right);
  }
  return say("So the answer comes out as {1} instead of {0}.",
             "그래서 정답 {0} 대신 나오는 값은 {1}입니다.", right, *mistaken);
}

}  // namespace

Text with_outcome(const Text& parting, std::optional<std::int64_t> right,
                  std::optional<std::int64_t> mistaken) {
  if (!right) return parting;
  return join(std::array{parting, outcome_of(*right, mistaken)}, " ");
}

bool prints_answer(std::string_view output, std::string_view answer) {
  return output.starts_with(answer) && trimmed(output.substr(answer.size())).empty();
}

Text no_such_shape(const Rulebook& rulebook, std::string_view shape) {
  return say("{} has no shape '{}'; choose from: {}",
             "{} 문제에 '{}' 모양은 없습니다. 다음 중에서 고르세요: {}", rulebook.statement().name,
             printable(shape), listed(rulebook.shapes(), &Shape::name));
}

Text disputed_answer(std::string_view input_name, std::string_view given, std::string_view right) {
  constexpr std::size_t columns = 40;
  return say("{}: the expected answer is given as '{}', but the rules give {}",
             "{}: 기대한 답은 '{}'이지만 규칙대로 구한 답은 {}입니다", printable(input_name),
             clipped(printable(trimmed(given)), columns), right);
}

}  // namespace whywrong
