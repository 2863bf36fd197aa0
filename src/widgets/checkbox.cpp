#include <weft/widgets/checkbox.hpp>

#include <weft/widgets/theme.hpp>

#include "labelled_toggle.hpp"

namespace weft::ui {
namespace {

constexpr int checkbox_size = 20;

constexpr auto checkbox_style = constant_style([] {
  return theme::control()
      .no_appearance()
      .width(checkbox_size)
      .height(checkbox_size)
      .radius(6)
      .border(1, theme::muted)
      .background(theme::surface)
      .cursor(Cursor::pointer)
      .when_hovered(Style().border_color(theme::accent))
      .when_checked(Style().border_color(theme::accent).background(theme::accent));
});

// The tick has the colour of an empty box, so it shows only on a filled one.
constexpr auto tick_style = constant_style([] {
  return Style()
      .position(Position::absolute)
      .top(0)
      .left(0)
      .width(checkbox_size)
      .height(checkbox_size)
      .color(theme::surface)
      .ignore_pointer();
});

Box tick() {
  const Box path = Box("path")
                       .attr("d", "M5.5 10.5l3 3 6-7")
                       .attr("fill", "none")
                       .attr("stroke", "currentColor")
                       .attr("stroke-width", "2.25")
                       .attr("stroke-linecap", "round")
                       .attr("stroke-linejoin", "round");
  return Box("svg", path)
      .attr("viewBox", "0 0 20 20")
      .aria("aria-hidden", "true")
      .style(tick_style);
}

}  // namespace

Checkbox::Checkbox(Text label, Label showing, Input input)
    : Box(labelled_toggle(label, showing, input.style(checkbox_style), tick())) {}

}  // namespace weft::ui
