#include <algorithm>
#include <cmath>
#include <numbers>

#include <weft/widgets/motion.hpp>

#include "pursuit.hpp"

namespace weft::ui {
namespace {

/// The solution of x'' + 2ζωx' + ω²x = 0, where x is the distance from the target and ζ is at most
/// 1.
detail::Pose spring_pose(Spring spring, detail::Pose from, double to, double elapsed) {
  const double omega = 2 * std::numbers::pi / spring.period.milliseconds;
  const double zeta = 1 - (spring.bounce > 0 ? std::min(spring.bounce, 0.9) : 0);
  const double decay = zeta * omega;
  const double swing = omega * std::sqrt(1 - (zeta * zeta));
  const double cosine = std::cos(swing * elapsed);
  const double sine = swing > 0 ? std::sin(swing * elapsed) / swing : elapsed;

  const double start = from.value - to;
  const double push = from.velocity + (decay * start);
  const double fade = std::exp(-decay * elapsed);
  const double offset = fade * ((start * cosine) + (push * sine));
  const double velocity =
      (fade * ((push * cosine) - (start * swing * swing * sine))) - (decay * offset);

  // It rests once a thousandth of its reach is left, so a move of any size takes the same time.
  const auto reach = [&](double x, double v) { return std::abs(x) + (std::abs(v) / omega); };
  if (!(omega > 0 && reach(offset, velocity) > reach(start, from.velocity) / 1000)) {
    return {.value = to};
  }
  return {.value = to + offset, .velocity = velocity, .resting = false};
}

}  // namespace

Readable<double> spring(Prop<double> target, Spring how) {
  const auto sprung = [how](detail::Pose from, double to, double elapsed) {
    return spring_pose(how, from, to, elapsed);
  };
  return detail::pursue(target.peek(), target, detail::keep(sprung));
}

}  // namespace weft::ui
