#pragma once

#include <cmath>

namespace weft {

/// Calls `step(up)` until `position()` is as near to `wanted` as such steps bring it. ARIA gives no
/// way to set a slider's value but to press its keys.
void approach(double wanted, auto position, auto step) {
  constexpr int most_steps = 1000;
  double at = position();
  for (int taken = 0; taken < most_steps && at != wanted; ++taken) {
    const double before = at;
    step(before < wanted);
    at = position();
    if (std::abs(wanted - at) < std::abs(wanted - before)) continue;
    if (at != before) step(before > wanted);
    return;
  }
}

}  // namespace weft
