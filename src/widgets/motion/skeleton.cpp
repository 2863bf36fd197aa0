#include <weft/widgets/skeleton.hpp>

#include <cmath>

#include <weft/widgets/motion.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

constexpr auto skeleton_style = constant_style(
    [] { return Style().border_box().height(em(0.9)).radius(6).background(theme::divider); });

}  // namespace

Box skeleton() {
  const auto pulse = [phase = cycle(1600)] {
    // In steps too small to see, so that most frames have nothing to paint.
    const double depth = std::round(20 * easing::in_out(1 - std::abs((2 * phase()) - 1)));
    return Style().opacity(1 - (depth / 40));
  };
  return Box("div").aria("aria-hidden", "true").style(skeleton_style).style(pulse);
}

}  // namespace weft::ui
