// Mistakes in the fuel account.
#include "problems/taxi/mistakes.hpp"

namespace whywrong::taxi {
namespace {

void empty_on_arrival_fails(Rules& rules, std::string_view variant) {
  rules.survives_ride = [spares_last = variant == "except-last"](const Shift& shift, const Trip&) {
    return spares_last && shift.waiting.empty() ? shift.fuel >= 0 : shift.fuel > 0;
  };
}

void refund_before_fuel_check(Rules& rules, std::string_view variant) {
  if (variant != "approach-checked") rules.survives_approach = [](std::int64_t) { return true; };
  rules.survives_ride = [found = rules.survives_ride](Shift shift, const Trip& trip) {
    shift.fuel += trip.refund;
    return found(shift, trip);
  };
}

void refund_not_doubled(Rules& rules, std::string_view /*variant*/) {
  rules.refund = [](const Trip& trip) { return trip.ride.value_or(0); };
}

void refund_includes_approach(Rules& rules, std::string_view variant) {
  rules.refund = [once = variant == "once", found = rules.refund](Trip trip) {
    const int approach = trip.approach.value_or(0);
    if (once) return found(trip) + approach;
    trip.ride = trip.ride.value_or(0) + approach;
    return found(trip);
  };
}

}  // namespace

std::vector<MistakeModel<Rules>> fuel_models() {
  const Text refund_rule = {
      "The taxi gains twice the fuel of the ride itself, and nothing for the approach.",
      "승객을 태우고 이동하며 쓴 연료의 두 배만 충전되고, 태우러 가며 쓴 연료는 돌려받지 않습니다."};
  return {
      {{"empty-on-arrival-fails",
        {"arriving with exactly 0 fuel fails", "연료가 정확히 0인 채로 도착하면 실패로 봅니다"},
        {"Running out just as the destination is reached is not a failure.",
         "목적지에 도착하는 순간 연료가 바닥나는 것은 실패가 아닙니다."},
        {"After the ride, fail on fuel < 0, not on fuel <= 0.",
         "승객을 데려다준 뒤에는 연료 <= 0이 아니라 연료 < 0일 때만 실패로 처리하세요."},
        {{"except-last", {"except with the last passenger", "마지막 승객일 때는 예외입니다"}}}},
       empty_on_arrival_fails},
      {{"refund-before-fuel-check",
        {"fuel is checked only after the refund", "연료를 충전한 뒤에야 바닥났는지 검사합니다"},
        {"The fuel must last to the destination; the refund comes only there.",
         "충전은 목적지에 도착한 뒤에 하므로, 그때까지는 가진 연료만으로 가야 합니다."},
        {"Subtract the approach and the ride, test for less than 0, and only then add the refund.",
         "태우러 간 거리와 데려다준 거리를 빼고, 0보다 작은지 검사한 다음에 충전하세요."},
        {{"approach-checked",
          {"the approach is still checked", "태우러 가는 길에서는 검사합니다"}}}},
       refund_before_fuel_check},
      {{"refund-not-doubled",
        {"a ride's fuel is refunded only once", "쓴 연료의 두 배가 아니라 쓴 만큼만 충전합니다"},
        refund_rule,
        {"Subtract the ride's length and add twice as much, so that each ride gains its length.",
         "데려다준 거리를 뺀 뒤 그 두 배를 더하세요. 결국 그 거리만큼 연료가 늘어야 합니다."}},
       refund_not_doubled},
      {{"refund-includes-approach",
        {"the approach is refunded too", "태우러 가며 쓴 연료까지 충전합니다"},
        refund_rule,
        {"Keep the two distances apart, and start counting from 0 again at the pick-up.",
         "두 거리를 따로 저장하고, 승객을 태운 곳에서 거리를 0부터 다시 세세요."},
        {{"once", {"once, so that it costs nothing", "두 배가 아니라 쓴 만큼 돌려받습니다"}}}},
       refund_includes_approach},
  };
}

}  // namespace whywrong::taxi
