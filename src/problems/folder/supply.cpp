#include "problems/folder/supply.hpp"

#include <fmt/format.h>

#include "text/decode.hpp"
#include "text/display.hpp"
#include "text/files.hpp"

namespace whywrong::folder {
namespace {

constexpr std::size_t plan_size = 3000;

Text named(const std::filesystem::path& file) {
  return say("{}", "{}", printable(file.filename().string()));
}

std::optional<Generated> input_of_round(const Generator& generator, std::uint64_t check_seed,
                                        std::size_t round) {
  const std::uint64_t seed = generator_seed(check_seed, round);
  if (round == 0) {
    // The first round is never cut short, so it is where a useless generator is found out.
    Generated made = generator.first_valid_input(seed);
    generator.note_if_unseeded(seed);
    return made;
  }
  // The archive tries a generator on 100 seeds, and some that pass fail on a rare later one.
  constexpr std::size_t rounds_that_prove_it = 100;
  return round < rounds_that_prove_it ? generator.input(seed)
                                      : generator.input_unless_it_crashes(seed);
}

}  // namespace

Supply::Supply(const Layout& layout, const Jury& jury, Listener& listener)
    : layout_(layout), jury_(jury), listener_(listener) {
  for (const FixedInput& files : layout.fixed) {
    Fixed& fixed = fixed_.emplace_back(Fixed{files});
    if (files.generator) {
      fixed.generator.emplace(Role::generator, std::vector{*files.generator}, layout.limits,
                              listener);
    }
  }
  for (const run::Source& source : layout.generators) {
    generators_.emplace_back(source, layout.limits, jury, listener);
  }
}

std::vector<const Helper*> Supply::helpers() const {
  std::vector<const Helper*> all;
  for (const Generator& generator : generators_) all.push_back(&generator.helper());
  for (const Fixed& fixed : fixed_) {
    if (fixed.generator) all.push_back(&*fixed.generator);
  }
  return all;
}

Plan Supply::plan(std::uint64_t seed) const {
  if (layout_.output_only && generators_.empty()) {
    return {.size = 1, .essential = 1, .endless = false, .make = [this](std::size_t index) {
              const Text origin = say("the empty input", "빈 입력");
              return index == 0 ? std::optional(jury_.answered("", {}, origin)) : std::nullopt;
            }};
  }
  const std::size_t essential = fixed_.size() + generators_.size();
  return {.size = generators_.empty() ? essential : std::max(essential, plan_size),
          .essential = essential,
          .endless = !generators_.empty(),
          .make = [this, seed](std::size_t index) {
            return index < fixed_.size() ? fixed_case(fixed_[index])
                                         : generated_case(seed, index - fixed_.size());
          }};
}

std::variant<std::string, Text> Supply::vetted(const Fixed& fixed) const {
  const std::string input =
      fixed.generator ? fixed.generator->output({}, say("its only run", "단 한 번의 실행"))
                      : to_utf8(read_file(fixed.files.path, largest_text)).text;
  return jury_.vetted(input, named(fixed.files.path));
}

std::optional<Case> Supply::fixed_case(const Fixed& fixed) const {
  auto input = vetted(fixed);
  if (const auto* refusal = std::get_if<Text>(&input)) {
    listener_.note(say("skipping an input; {}", "입력 하나를 건너뜁니다. {}", *refusal));
    return std::nullopt;
  }
  std::optional<std::string> stated;
  if (fixed.files.answer) {
    stated = to_utf8(read_file(*fixed.files.answer, largest_text)).text;
  }
  Case made =
      jury_.answered(std::get<std::string>(std::move(input)), stated, named(fixed.files.path));
  made.heavy = made.heavy || fixed.generator;
  return made;
}

std::optional<Case> Supply::generated_case(std::uint64_t seed, std::size_t turn) const {
  if (generators_.empty()) return std::nullopt;
  const Generator& generator = generators_[turn % generators_.size()];
  std::optional<Generated> made = input_of_round(generator, seed, turn / generators_.size());
  if (!made) return std::nullopt;
  return jury_.answered(std::move(made->input), {}, made->origin);
}

/// Generators come first, then the fixed inputs.
std::size_t Supply::shape_index(std::uint64_t seed, std::string_view shape) const {
  std::vector<std::string> names;
  for (const Generator& generator : generators_) names.push_back(generator.file_name());
  for (const Fixed& fixed : fixed_) names.push_back(fixed.files.path.filename());
  if (names.empty()) {
    throw Refusal(say("{} has no generator and no fixed input: add a generator_* file",
                      "{}에는 생성기도 고정 입력도 없습니다. generator_* 파일을 추가하세요",
                      printable(layout_.name)));
  }
  if (shape.empty()) return (seed - 1) % (generators_.empty() ? names.size() : generators_.size());
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == shape || std::filesystem::path(names[index]).stem() == shape) return index;
  }
  throw Refusal(say("there is no shape {}; there are: {}",
                    "그런 모양이 없습니다: {}. 고를 수 있는 모양: {}", printable(shape),
                    printable(fmt::to_string(fmt::join(names, ", ")))));
}

std::string Supply::generate(std::uint64_t seed, std::string_view shape) const {
  if (layout_.output_only && shape.empty()) return {};
  const std::size_t index = shape_index(seed, shape);
  if (index < generators_.size()) {
    const Generator& generator = generators_[index];
    build_side_by_side({&generator.helper(), jury_.validator()});
    return generator.first_valid_input(generator_seed(1, seed - 1)).input;
  }
  auto input = vetted(fixed_[index - generators_.size()]);
  if (const auto* refusal = std::get_if<Text>(&input)) throw HelperFailure(*refusal);
  return std::get<std::string>(std::move(input));
}

}  // namespace whywrong::folder
