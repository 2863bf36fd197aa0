#pragma once

#include <weft/view/field.hpp>
#include <weft/widgets/label.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {

inline constexpr auto toggle_label_style = constant_style([] {
  return Style().display(Display::flex).align(Align::center).gap(10).cursor(Cursor::pointer);
});

inline constexpr auto toggle_frame_style = constant_style(
    [] { return Style().display(Display::flex).position(Position::relative).shrink(0); });

inline Style toggle_label_state(bool disabled) {
  return disabled ? Style().color(theme::muted).cursor(Cursor::not_allowed) : Style();
}

/// A checkbox, a radio button or a switch, with `mark` over it and its label beside it.
inline Box labelled_toggle(Text label, Label showing, Input input, View mark) {
  detail::require_label(label);
  View caption;
  if (showing == Label::shown) {
    caption = Box("span", label).min_width(0).break_words();
  } else {
    input.label(label);
  }
  const Box whole("label", {Box("span", {input, mark}).style(toggle_frame_style), caption});
  detail::delegate(whole.part(), input.part());
  return whole.style(toggle_label_style);
}

}  // namespace weft::ui
