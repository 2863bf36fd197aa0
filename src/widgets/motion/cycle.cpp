#include <cmath>

#include <weft/widgets/motion.hpp>

#include "frames.hpp"

namespace weft::ui {

Readable<double> cycle(Duration period) {
  const auto phase = signal(0.0);
  effect([=] {
    const std::optional<double> started = detail::animation_start();
    if (!started || !(period.milliseconds > 0)) return phase.set(0);
    const auto turn = [=, since = *started](double time) {
      const double turns = time > since ? (time - since) / period.milliseconds : 0;
      phase.set(turns - std::floor(turns));
      return true;
    };
    detail::each_frame(detail::Lasting::endless, detail::keep(turn));
  });
  return phase;
}

}  // namespace weft::ui
