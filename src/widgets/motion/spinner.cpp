#include <weft/widgets/spinner.hpp>

#include <weft/widgets/motion.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

constexpr auto spinner_style = constant_style([] {
  return Style()
      .display(Display::flex)
      .width(em(1.25))
      .height(em(1.25))
      .shrink(0)
      .color(theme::accent);
});

}  // namespace

Box spinner(Text label) {
  const Box ring = Box("path")
                       .attr("d", "M12 2.5a9.5 9.5 0 0 1 0 19a9.5 9.5 0 0 1 0-19z")
                       .attr("stroke-opacity", "0.2");
  const Box arc = Box("path").attr("d", "M12 2.5a9.5 9.5 0 0 1 9.5 9.5");
  const Box wheel = Box("svg", {ring, arc})
                        .attr("viewBox", "0 0 24 24")
                        .attr("fill", "none")
                        .attr("stroke", "currentColor")
                        .attr("stroke-width", "3")
                        .attr("stroke-linecap", "round")
                        .aria("aria-hidden", "true")
                        .width(percent(100))
                        .height(percent(100))
                        .style([turn = cycle(800)] { return Style().rotate(360 * turn()); });
  return Box("span", wheel)
      .role("progressbar")
      .label(detail::require_label(label))
      .style(spinner_style);
}

}  // namespace weft::ui
