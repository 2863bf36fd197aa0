#include <weft/widgets/progress.hpp>

#include <algorithm>
#include <cmath>

namespace weft::ui {
namespace {

constexpr auto track_style = constant_style([] {
  return Style()
      .border_box()
      .display(Display::flex)
      .min_width(40)
      .height(8)
      .shrink(0)
      .radius(4)
      .background(theme::divider);
});

}  // namespace

Box progress(Text label, Prop<double> fraction, Color color) {
  const auto filled = [fraction] { return fraction() > 0 ? 100 * std::min(fraction(), 1.0) : 0; };
  const Box bar = Box("div").radius(4).background(color).style(
      [=] { return Style().width(percent(filled())); });
  return Box("div", bar)
      .role("progressbar")
      .label(detail::require_label(label))
      .aria("aria-valuenow", [=] { return static_cast<int>(std::round(filled())); })
      .style(track_style);
}

}  // namespace weft::ui
