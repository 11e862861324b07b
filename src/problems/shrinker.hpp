// Keeps the smallest failing input while a problem's passes propose smaller ones.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "problems/recipe.hpp"

namespace whywrong {

/// How large an input is. Fewer numbers beat smaller numbers.
struct Bulk {
  std::size_t numbers = 0;  ///< A letter counts as one.
  std::int64_t sum = 0;

  friend std::strong_ordering operator<=>(const Bulk&, const Bulk&) = default;
};

Bulk bulk_of(std::string_view input);

template <class Input>
class Shrinker {
 public:
  Shrinker(Input input, Case failing, Trial& trial)
      : best_(std::move(input)),
        failing_(std::move(failing)),
        bulk_(bulk_of(failing_.input)),
        trial_(trial) {}

  /// Changes with each successful attempt, so copy what must outlive one.
  [[nodiscard]] const Input& best() const { return best_; }
  [[nodiscard]] const Case& failing() const { return failing_; }
  [[nodiscard]] Bulk bulk() const { return bulk_; }
  [[nodiscard]] bool exhausted() const { return trial_.exhausted(); }

  /// Takes `candidate` as the best if it still fails. Only one that is valid, smaller and new
  /// costs a run, so a pass may propose freely.
  bool attempt(Input candidate) {
    if (exhausted() || !within_contest_limits(candidate)) return false;
    const std::string text = write(candidate);
    const Bulk bulk = bulk_of(text);
    if (bulk >= bulk_ || !tried_.insert(text).second) return false;

    Case smaller = case_of(candidate, failing_.heavy && bulk.numbers > few_numbers);
    if (!trial_.still_fails(smaller)) return false;
    best_ = std::move(candidate);
    failing_ = std::move(smaller);
    bulk_ = bulk;
    return true;
  }

  /// Attempts the best input as `edit` changes it.
  template <class Edit>
  bool attempt_edit(Edit edit) {
    Input candidate = best_;
    edit(candidate);
    return attempt(std::move(candidate));
  }

 private:
  /// An input of no more numbers is no longer among the slowest, whatever it was cut from.
  static constexpr std::size_t few_numbers = 100;

  Input best_;
  Case failing_;
  Bulk bulk_;
  Trial& trial_;
  std::unordered_set<std::string> tried_;
};

/// Offers `drop(first, count)` stretches of a list of `size` items: all, halves, quarters and so
/// on, each from the back. `drop` says whether the stretch went.
template <class Drop>
void drop_stretches(std::size_t size, Drop drop) {
  for (std::size_t length = size; length > 0; length = length > 1 ? (length + 1) / 2 : 0) {
    for (std::size_t end = size; end > 0;) {
      const std::size_t count = std::min(length, end);
      end -= count;
      if (drop(end, count)) size -= count;
    }
  }
}

template <class Item>
void erase_stretch(std::vector<Item>& items, std::size_t first, std::size_t count) {
  first = std::min(first, items.size());
  const auto begin = items.begin() + static_cast<std::ptrdiff_t>(first);
  items.erase(begin, begin + static_cast<std::ptrdiff_t>(std::min(count, items.size() - first)));
}

/// Offers `cut(amount)` the `most` that a number can lose, then half of that, and so on down to 1.
/// `cut` says whether the number was lowered.
template <class Cut>
void lower_by_halves(std::int64_t most, Cut cut) {
  for (std::int64_t amount = most; amount > 0;) {
    if (cut(amount)) most -= amount;
    amount = std::min(most, amount > 1 ? (amount + 1) / 2 : 0);
  }
}

}  // namespace whywrong
