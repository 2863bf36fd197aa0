#pragma once

#include <weft/view/field.hpp>
#include <weft/widgets/label.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {

inline constexpr auto field_frame_style = constant_style([] {
  return Style()
      .border_box()
      .display(Display::flex)
      .direction(Direction::column)
      .gap(4)
      .min_width(0);
});

inline constexpr auto field_caption_style =
    constant_style([] { return Style().font_size(em(0.875)).font_weight(500); });

/// For an input whose field shows a message.
inline Style fault_style(bool faulty) {
  if (!faulty) return {};
  return Style().border_color(theme::danger).when_focused(Style().outline(2, theme::danger, -1));
}

/// An input, a text area or a select's button in the theme's look, under its label.
Box labelled_field(Text label, Box input, Label showing);

}  // namespace weft::ui
