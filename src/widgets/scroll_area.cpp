#include <weft/widgets/scroll_area.hpp>

#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

// It is a block, since a flex box would shrink its content to fit.
constexpr auto scroll_style = constant_style([] {
  return Style()
      .border_box()
      .position(Position::relative)
      .min_width(0)
      .min_height(0)
      .overflow(Overflow::scroll)
      .when_focused(Style().outline(2, theme::accent, -2));
});

}  // namespace

Box scroll_area(Text label, View content) {
  return Box("div", content)
      .role("region")
      .label(detail::require_label(label))
      .tab_index("0")
      .style(scroll_style);
}

}  // namespace weft::ui
