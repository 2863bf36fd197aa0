#pragma once

#include <cstdint>

/// A typed style as it crosses to a host. An app writes one with the setters of `Styled`.
namespace weft::style {

// These numbers are part of the patch protocol: src/web/executor/css.js names them in this order.

/// What a term sets: the CSS property of the same name.
enum class Property : std::uint8_t {
  more,  ///< not a property: this term continues the value of the one before it
  display,
  position,
  top,
  right,
  bottom,
  left,
  width,
  height,
  min_width,
  min_height,
  max_width,
  max_height,
  aspect_ratio,
  box_sizing,
  margin,
  padding,
  gap,
  flex_direction,
  flex_wrap,
  flex_grow,
  flex_shrink,
  flex_basis,
  align_items,
  align_self,
  justify_content,
  grid_template_columns,
  grid_template_rows,
  grid_column,
  grid_row,
  overflow,
  z_index,
  background,
  color,
  opacity,
  border_style,
  border_width,
  border_color,
  border_radius,
  box_shadow,
  outline,
  outline_offset,
  font_family,
  font_size,
  font_weight,
  font_style,
  line_height,
  text_align,
  text_decoration,
  text_overflow,
  white_space,
  overflow_wrap,
  cursor,
  pointer_events,
  user_select,
  appearance,
  background_image,  ///< a linear gradient: an angle and two colours. `background` clears it
  translate,         ///< two lengths
  scale,
  rotate,
  touch_action,
  resize,
  overflow_anchor,
  caret_color,
  color_scheme,
  token,  ///< a CSS variable: the colour of the term's token, or for token 0 the contrast
};

/// The CSS keywords that a term can hold.
enum class Keyword : std::uint8_t {
  automatic,
  none,
  inherit,
  flex,
  grid,
  relative,
  absolute,
  fixed,
  border_box,
  row,
  column,
  wrap,
  nowrap,
  start,
  center,
  end,
  stretch,
  baseline,
  space_between,
  space_around,
  space_evenly,
  visible,
  hidden,
  solid,
  sans,
  serif,
  monospace,
  italic,
  underline,
  line_through,
  ellipsis,
  anywhere,
  arrow,
  pointer,
  text,
  not_allowed,
  span,
  pre_wrap,
  grab,
  grabbing,
  move,
  crosshair,
  col_resize,
  row_resize,
  wait,
  light,
  dark,
};

/// When a term applies. Later states win over earlier ones.
enum class State : std::uint8_t { always, hovered, pressed, checked, current, focused, disabled };

/// How to read a term's value.
enum class Unit : std::uint8_t { number, px, percent, em, fr, keyword, color, deg, family };

/// Tokens from this one up are inks, which high contrast moves towards black or white.
inline constexpr std::uint8_t first_ink = 128;
/// How far it moves them. That takes a contrast of 4.5 to 1 past 6 to 1, and the theme's past 7.
inline constexpr int high_contrast_percent = 40;

/// One word of a style: a property and its value, or one more part of that value.
struct Term {
  /// What it sets, when that applies, and how to read its value.
  Property property = Property::more;
  State state = State::always;
  Unit unit = Unit::number;

  /// A colour's token, or zero.
  std::uint8_t token = 0;

  /// A float's bits, a `Keyword`, a `family_code`, or the light theme's colour as 0xRRGGBBAA.
  std::uint32_t value = 0;
  /// The dark theme's colour.
  std::uint32_t dark = 0;

  friend constexpr bool operator==(const Term&, const Term&) = default;
};

}  // namespace weft::style
