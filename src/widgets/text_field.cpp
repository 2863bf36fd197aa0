#include <weft/widgets/text_field.hpp>

#include <weft/view/field.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

constexpr auto frame_style = constant_style([] {
  return Style()
      .border_box()
      .display(Display::flex)
      .direction(Direction::column)
      .gap(4)
      .min_width(0);
});

constexpr auto caption_style =
    constant_style([] { return Style().font_size(em(0.875)).font_weight(500); });

constexpr auto input_style = constant_style([] {
  return theme::control()
      .width(percent(100))
      .padding(7, 12)
      .border(1, theme::field_edge)
      .background(theme::surface)
      .color(theme::text)
      .when_hovered(Style().border_color(theme::muted))
      .when_focused(Style().outline(2, theme::accent, -1));
});

}  // namespace

TextField text_field(Text label, Signal<std::string> value, Label showing) {
  detail::require_label(label);
  const Input input = Input("input").bind(value).style(input_style);
  const Box frame = showing == Label::shown
                        ? Box("label", {Box("span", label).style(caption_style), input})
                        : Box("div", input.label(label));
  detail::delegate(frame.part(), input.part());
  return TextField(frame.style(frame_style));
}

}  // namespace weft::ui
