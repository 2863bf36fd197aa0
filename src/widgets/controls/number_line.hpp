#pragma once

#include <weft/widgets/ranged.hpp>

namespace weft::ui {

/// How many decimals a number has when it is written in full.
int decimals_in(double number);

/// The values that a slider or a number field may take now. Whatever the app's limits, `min` and
/// `max` are finite and in order, and the step is positive.
struct NumberLine {
  /// It is reactive.
  NumberLine(const detail::NumberSlot& slot, const detail::NumberLimits& limits);

  /// NaN gives `min`.
  double clamped(double value) const;
  /// Without the error that adding 0.1 and 0.2 leaves.
  double moved(double value, double steps) const;
  /// The nearest that is `max`, or a whole number of steps from `min`.
  double snapped(double value) const;

  double min, max, step;
};

}  // namespace weft::ui
