#include <cmath>

#include <weft/services/preferences.hpp>
#include <weft/view/regions.hpp>
#include <weft/widgets/motion.hpp>

#include "pursuit.hpp"

namespace weft {
namespace {

/// From 0 to 1. It is eased after it is timed, so that turning back retraces the way that it came.
Readable<double> presence_of(Prop<bool> shown, ui::Transition how) {
  const auto steady = [how](detail::Pose from, double to, double elapsed) -> detail::Pose {
    const bool entering = to > from.value;
    const double covered = elapsed / (entering ? how.enter : how.exit).milliseconds;
    if (!(covered >= 0 && covered < std::abs(to - from.value))) return {.value = to};
    return {.value = from.value + (entering ? covered : -covered), .resting = false};
  };
  const bool there = shown.peek() && (!how.appear || untrack(prefers_reduced_motion));
  const Readable<double> share =
      detail::pursue(there ? 1 : 0, [shown] { return shown() ? 1.0 : 0.0; }, detail::keep(steady));
  return memo([share] { return ui::easing::out(share()); });
}

}  // namespace

Style ui::Transition::at(double progress) const {
  if (progress >= 1) return {};
  const double rest = 1 - progress;
  Style style = Style().opacity(progress);
  if (x != 0 || y != 0) style = style.translate(x * rest, y * rest);
  return scale == 1 ? style : style.scale(progress + (scale * rest));
}

Box ui::entering(Box box, Transition how) {
  how.appear = true;
  return box.style([how, progress = presence_of(true, how)] { return how.at(progress()); });
}

View detail::transition(Prop<bool> shown, FunctionRef<Box(Readable<double>)> view,
                        ui::Transition how) {
  const Readable<double> progress = presence_of(shown, how);
  return when([=] { return shown() || progress() > 0; },
              [=] { return view(progress).attr("inert", [=] { return !shown(); }); });
}

}  // namespace weft
