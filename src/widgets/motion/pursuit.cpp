#include "pursuit.hpp"

#include <algorithm>
#include <cmath>

#include <weft/reactive/scope.hpp>

#include "frames.hpp"

namespace weft::detail {
namespace {

struct Pursuit {
  Pose at(double time) const {
    if (from.resting || std::isinf(time)) return {.value = to};
    // A frame's time is when it began, which can be before an event that is handled in it.
    return trajectory(from, to, std::max(time - started, 0.0));
  }

  void aim(double target) {
    if (from.resting && target == to) return;
    const std::optional<double> now = animation_start();
    from = at(now.value_or(started));
    to = target;
    from.resting = !now || !std::isfinite(to - from.value);
    if (from.resting) return shown.set(to);
    started = now.value_or(0);
    each_frame(Lasting::finite, *this);
  }

  bool operator()(double time) {
    const Pose pose = at(time);
    shown.set(pose.value);
    from.resting = pose.resting;
    return !pose.resting;
  }

  Signal<double> shown;
  Trajectory trajectory;
  double to;
  Pose from{};
  double started = 0;
};

}  // namespace

Readable<double> pursue(double first, Prop<double> target, Trajectory trajectory) {
  Pursuit& pursuit = keep(Pursuit{.shown = signal(first), .trajectory = trajectory, .to = first});
  effect([&pursuit, target] { pursuit.aim(target()); });
  return pursuit.shown;
}

}  // namespace weft::detail
