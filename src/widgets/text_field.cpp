#include <weft/widgets/text_field.hpp>

#include "labelled_field.hpp"

namespace weft::ui {
namespace {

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

Box labelled_field(Text label, Box input, Label showing) {
  detail::require_label(label);
  input.style(input_style);
  const Box frame = showing == Label::shown
                        ? Box("label", {Box("span", label).style(field_caption_style), input})
                        : Box("div", input.label(label));
  detail::delegate(frame.part(), input.part());
  return frame.style(field_frame_style);
}

TextField text_field(Text label, Signal<std::string> value, Label showing) {
  return TextField(labelled_field(label, Input("input").bind(value), showing));
}

}  // namespace weft::ui
