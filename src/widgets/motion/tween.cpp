#include <weft/widgets/motion.hpp>

#include "pursuit.hpp"

namespace weft::ui {
namespace {

/// One coordinate of a cubic Bézier curve from 0 to 1.
double bezier_at(double first, double second, double t) {
  return (3 * (1 - t) * t * (((1 - t) * first) + (t * second))) + (t * t * t);
}

}  // namespace

double Easing::operator()(double share) const {
  if (share >= 1) return 1;
  if (!(share > 0)) return 0;
  if (x1 == y1 && x2 == y2) return share;
  double t = 0.5;
  double stride = 0.25;
  for (int halvings = 0; halvings < 30; ++halvings, stride /= 2) {
    t += bezier_at(x1, x2, t) < share ? stride : -stride;
  }
  return bezier_at(y1, y2, t);
}

Readable<double> tween(Prop<double> target, Tween how) {
  const auto eased = [how](detail::Pose from, double to, double elapsed) -> detail::Pose {
    if (!(elapsed < how.duration.milliseconds)) return {.value = to};
    const double share = how.easing(elapsed / how.duration.milliseconds);
    return {.value = from.value + ((to - from.value) * share), .resting = false};
  };
  return detail::pursue(target.peek(), target, detail::keep(eased));
}

}  // namespace weft::ui
