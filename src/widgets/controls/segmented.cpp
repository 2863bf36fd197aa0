#include <weft/widgets/segmented.hpp>

#include <weft/widgets/theme.hpp>

#include "radios.hpp"

namespace weft::ui {
namespace {

constexpr auto segments_style = constant_style([] {
  return Style()
      .border_box()
      .display(Display::flex)
      .padding(2)
      .border(1, theme::divider)
      .radius(theme::radius + 1)
      .background(theme::backdrop);
});

constexpr auto segment_style = constant_style([] {
  return Style()
      .border_box()
      .display(Display::flex)
      .justify(Justify::center)
      .position(Position::relative)
      .grow()
      .min_width(0)
      .padding(5, 14)
      .line_height(1.5)
      .unselectable();
});

// The radio button itself is the raised tile, so it has the focus ring and takes the pointer.
constexpr auto segment_tile_style = constant_style([] {
  return theme::control()
      .no_appearance()
      .position(Position::absolute)
      .top(0)
      .left(0)
      .width(percent(100))
      .height(percent(100))
      .radius(theme::radius - 2)
      .border(1, transparent)
      .background(transparent)
      .cursor(Cursor::pointer)
      .when_hovered(Style().background(theme::wash))
      .when_checked(Style().border_color(theme::field_edge).background(theme::surface))
      .when_focused(Style().outline(2, theme::accent, -1));
});

constexpr auto segment_text_style = constant_style([] {
  return Style().position(Position::relative).font_weight(500).ellipsis().ignore_pointer();
});

View segment(const RadioOption& option) {
  const auto ink = [chosen = option.chosen, disabled = option.disabled] {
    return Style().color(chosen() ? theme::text : theme::muted).opacity(disabled() ? 0.5 : 1);
  };
  return Box("label", {option.input.style(segment_tile_style),
                       Box("span", option.label).style(segment_text_style).style(ink)})
      .style(segment_style);
}

}  // namespace
}  // namespace weft::ui

weft::ui::Control<> weft::detail::make_segmented(Text label, Picker picker, ui::Label showing) {
  return ui::radios(label, showing, picker, ui::segments_style, ui::segment);
}
