#include "check/need_situations.hpp"

#include <algorithm>
#include <iterator>
#include <span>

namespace whywrong::check {
namespace {

enum class Origin { plan, near_failure };

struct Sighting {
  SituationSet situations;
  bool faulty = false;
  Origin origin = Origin::plan;
};

struct Cover {
  SituationSet situations;
  std::size_t failures = 0;
  std::size_t with = 0;
  std::size_t without = 0;
};

// Empty if a failure has none of `situations`.
std::optional<Cover> cover_by(SituationSet situations, std::span<const Sighting> sightings) {
  Cover cover{situations};
  for (const Sighting& sighting : sightings) {
    const bool has_one = (sighting.situations & situations).any();
    if (sighting.faulty && !has_one) return std::nullopt;
    ++(has_one ? cover.with : cover.without);
    if (sighting.faulty) ++cover.failures;
  }
  return cover;
}

// The chance that failures strewn at random would all fall inside the cover.
double chance_of(const Cover& cover) {
  double chance = 1;
  for (std::size_t placed = 0; placed < cover.failures; ++placed) {
    chance *= static_cast<double>(cover.with - placed) /
              static_cast<double>(cover.with + cover.without - placed);
  }
  return chance;
}

// Two situations can be fitted to accidents, so they must be much narrower than one, and each
// must account for failures that the other does not.
bool each_is_needed(std::size_t first, std::size_t second, std::span<const Sighting> sightings) {
  constexpr std::ptrdiff_t least_failures = 3;
  const auto failures_lacking = [&](std::size_t situation) {
    return std::ranges::count_if(sightings, [situation](const Sighting& sighting) {
      return sighting.faulty && !sighting.situations[situation];
    });
  };
  return std::min(failures_lacking(first), failures_lacking(second)) >= least_failures;
}

std::optional<Cover> narrowest_cover(SituationSet among, std::span<const Sighting> sightings) {
  constexpr std::size_t cost_of_a_pair = 2;
  const auto cost = [](const Cover& cover) {
    return cover.with * (cover.situations.count() == 1 ? 1 : cost_of_a_pair);
  };
  std::optional<Cover> best;
  for (std::size_t first = 0; first < among.size(); ++first) {
    for (std::size_t second = first; second < among.size(); ++second) {
      if (!among[first] || !among[second]) continue;
      const auto cover = cover_by(SituationSet().set(first).set(second), sightings);
      if (!cover || cover->without == 0 || (best && cost(*cover) >= cost(*best))) continue;
      if (first == second || each_is_needed(first, second, sightings)) best = cover;
    }
  }
  return best;
}

NeededSituations described(const Cover& cover) {
  NeededSituations needed{
      .failures = cover.failures, .inputs_with = cover.with, .inputs_without = cover.without};
  for (std::size_t situation = 0; situation < cover.situations.size(); ++situation) {
    if (cover.situations[situation]) needed.situations.push_back(situation);
  }
  return needed;
}

class SituationHunt {
 public:
  explicit SituationHunt(Evidence& evidence)
      : evidence_(evidence), failures_a_round_(evidence.failures_are_costly() ? 16 : 60) {
    for (std::size_t bit = 0; bit < evidence.rulebook().situations().size(); ++bit) all_.set(bit);
    note(evidence.seen(), Origin::plan);
  }

  std::optional<NeededSituations> run() {
    constexpr int most_rounds = 8;
    gather_failures();
    for (int round = 0; round < most_rounds && evidence_.runs_left() > 0; ++round) {
      const auto guess = narrowest_cover(all_, sightings_);
      if (!guess) return std::nullopt;
      try_rivals(guess->situations);
      if (cover_by(guess->situations, sightings_)) challenge(guess->situations);
      if (const auto cover = cover_by(guess->situations, sightings_)) {
        if (beats_chance(*cover)) return described(*cover);
      }
    }
    return std::nullopt;
  }

 private:
  void note(std::span<const Observation> seen, Origin origin) {
    for (const Observation& one : seen) {
      sightings_.push_back(
          {evidence_.rulebook().situations_of(one.given.input), one.faulty(), origin});
    }
  }

  void try_near_failures(std::size_t count, const Evidence::Wanted& wanted) {
    note(evidence_.run(evidence_.near_failures(count, wanted)), Origin::near_failure);
  }

  [[nodiscard]] std::size_t batch_size() const {
    return std::min(failures_a_round_, evidence_.runs_left() / 8);
  }

  void gather_failures() {
    constexpr int most_rounds = 4;
    for (int round = 0; round < most_rounds; ++round) {
      const auto failures = std::ranges::count(sightings_, true, &Sighting::faulty);
      if (static_cast<std::size_t>(failures) >= failures_a_round_) return;
      try_near_failures(batch_size(), [](const Case&) { return true; });
    }
  }

  // Two situations may go together in every failure so far, as a long game does with a large board,
  // and no small change parts them. Unrelated inputs that have only the rival can.
  void try_rivals(SituationSet guess) {
    for (std::size_t doubted = 0; doubted < guess.size(); ++doubted) {
      if (!guess[doubted]) continue;
      const auto rival = narrowest_cover(SituationSet(all_).reset(doubted), sightings_);
      if (!rival) continue;
      const auto has_only_rival = [&](const Case& given) {
        const SituationSet present = evidence_.rulebook().situations_of(given.input);
        return (present & rival->situations).any() && (present & guess).none();
      };
      note(evidence_.run(evidence_.unrelated(batch_size() / 2, has_only_rival)), Origin::plan);
    }
  }

  // Inputs near failures, first without the situations and then, as a control, with them.
  void challenge(SituationSet situations) {
    const auto has_one = [&](const Case& given) {
      return (evidence_.rulebook().situations_of(given.input) & situations).any();
    };
    const std::size_t count = batch_size();
    for (int batch = 0; batch < 5; ++batch) {
      try_near_failures(count, std::not_fn(has_one));
      if (!cover_by(situations, sightings_)) return;
    }
    try_near_failures(count, has_one);
  }

  // Inputs near a failure share its accidents too, so they are compared only with each other.
  [[nodiscard]] bool beats_chance(const Cover& cover) const {
    constexpr double most_chance = 1e-5;
    std::vector<Sighting> near_failures;
    std::ranges::copy_if(sightings_, std::back_inserter(near_failures),
                         [](const Sighting& one) { return one.origin == Origin::near_failure; });
    const auto near = cover_by(cover.situations, near_failures);
    return near && chance_of(*near) < most_chance && chance_of(cover) < most_chance;
  }

  Evidence& evidence_;
  std::size_t failures_a_round_;
  SituationSet all_;
  std::vector<Sighting> sightings_;
};

}  // namespace

std::optional<NeededSituations> need_situations(Evidence& evidence) {
  return SituationHunt(evidence).run();
}

}  // namespace whywrong::check
