#pragma once

#include <weft/base/function.hpp>
#include <weft/reactive/memo.hpp>

namespace weft::detail {

struct Pose {
  double value = 0;
  double velocity = 0;  ///< for each millisecond
  bool resting = true;
};

/// Where something is, this many milliseconds after it left `from` for `to`. As that is all that it
/// depends on, the frame rate changes nothing.
using Trajectory = FunctionRef<Pose(Pose from, double to, double elapsed)>;

/// A number that starts at `first`, and sets out afresh for each value of `target`. `trajectory`
/// must last as long as the current scope.
Readable<double> pursue(double first, Prop<double> target, Trajectory trajectory);

}  // namespace weft::detail
