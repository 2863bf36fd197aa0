#pragma once

#include <weft/widgets/theme.hpp>

/// The look that a menu's items and a list box's options share.
namespace weft::ui {

inline constexpr int choice_row_height = 32;
/// Between the rows and the edge of their panel.
inline constexpr int choice_row_inset = 5;

inline constexpr auto choice_row_style = constant_style([] {
  return Style()
      .border_box()
      .display(Display::flex)
      .align(Align::center)
      .shrink(0)
      .gap(8)
      .height(choice_row_height)
      .padding(0, 10)
      .radius(theme::radius - 2)
      .cursor(Cursor::pointer)
      .unselectable();
});

inline constexpr auto choice_label_style =
    constant_style([] { return Style().grow().min_width(0).ellipsis(); });

/// The fill of the current row is its focus ring. Where a system forces its own colours, there are
/// no fills, and the outline shows.
inline Style choice_row_look(bool current, bool disabled, bool danger = false) {
  const Style ring = Style().outline(current ? 2 : 0, transparent, -2);
  if (disabled) {
    return Style(ring)
        .background(current ? theme::edge : transparent)
        .opacity(0.5)
        .cursor(Cursor::not_allowed);
  }
  if (!current) return Style(ring).color(danger ? theme::danger : theme::text);
  return Style(ring).background(danger ? theme::danger : theme::accent).color(theme::surface);
}

}  // namespace weft::ui
