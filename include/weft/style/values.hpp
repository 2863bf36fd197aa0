#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

#include <weft/base/misuse.hpp>
#include <weft/style/term.hpp>

namespace weft {
namespace detail {

template <class Source>
constexpr void refuse_source() {
  static_assert(false,
                "weft: a style setter takes a value; to follow a signal, use .style(lambda)");
}

}  // namespace detail

/// A distance. A plain number is CSS pixels; `percent`, `em`, `fr` and `automatic` give the others.
struct Length {
  /// Its value, as a `style::Term` holds it.
  style::Unit unit;
  std::uint32_t bits;

  template <class Number>
    requires std::integral<Number> || std::floating_point<Number>
  constexpr Length(Number amount, style::Unit in = style::Unit::px)
      : unit(in), bits(std::bit_cast<std::uint32_t>(static_cast<float>(amount))) {}

  template <std::invocable Source>
  constexpr Length(const Source& /*source*/) : Length(0) {
    detail::refuse_source<Source>();
  }

  explicit constexpr Length(style::Keyword keyword)
      : unit(style::Unit::keyword), bits(static_cast<std::uint32_t>(keyword)) {}
};

/// Hundredths of what CSS's `%` refers to, which is most often the parent's size.
constexpr Length percent(double amount) { return {amount, style::Unit::percent}; }
/// A multiple of the font's size.
constexpr Length em(double amount) { return {amount, style::Unit::em}; }
/// A share of a grid's free space.
constexpr Length fr(double amount) { return {amount, style::Unit::fr}; }
/// CSS's `auto`: the layout decides.
inline constexpr Length automatic(style::Keyword::automatic);

/// A colour for the light scheme and one for the dark, each as 0xRRGGBBAA.
struct Color {
  /// The one that is shown follows the page's or the desktop's scheme.
  std::uint32_t light = 0;
  std::uint32_t dark = 0;

  /// Zero, or the number by which `recolor` replaces it.
  std::uint8_t token = 0;

  friend constexpr bool operator==(const Color&, const Color&) = default;
};

/// One colour for both schemes: `rgb(0x4f46e5)`, or `rgb(0x000000, 0.1)` for a tenth opaque.
constexpr Color rgb(std::uint32_t hex, double opacity = 1) {
  const double alpha = opacity > 1 ? 255.5 : (opacity > 0 ? opacity * 255 + 0.5 : 0);
  const std::uint32_t rgba = hex << 8 | static_cast<std::uint32_t>(alpha);
  return {.light = rgba, .dark = rgba};
}

/// A colour that is `light` in the light scheme, and `dark` in the dark one.
///
///     constexpr Color paper = light_dark(rgb(0xffffff), rgb(0x1b1c24));
constexpr Color light_dark(Color light, Color dark) {
  return {.light = light.light, .dark = dark.dark};
}

/// No colour, in either scheme.
inline constexpr Color transparent;

/// Makes a colour a token, which `recolor` can replace. Text, lines and fills that carry meaning
/// are inks, which high contrast strengthens. What lies behind them is a ground, which it leaves.
/// Each kind is numbered from 1 to 127, and the theme has the numbers below 64.
///
///     constexpr Color rating = ink_token(64, light_dark(rgb(0x8a5700), rgb(0xf0bc5e)));
consteval Color ground_token(int number, Color initial) {
  if (number < 1 || number >= style::first_ink) {
    detail::misuse("weft: a token's number is from 1 to 127");
  }
  initial.token = static_cast<std::uint8_t>(number);
  return initial;
}
consteval Color ink_token(int number, Color initial) {
  Color ink = ground_token(number, initial);
  ink.token |= style::first_ink;
  return ink;
}

/// Names a token, such as `ui::theme::accent`. A colour that is not one does not compile.
struct ColorToken {
  std::uint8_t number;  ///< as `Color::token` has it

  consteval ColorToken(Color color) : number(color.token) {
    if (number == 0) detail::misuse("weft: recolor takes a token, such as ui::theme::accent");
  }
};

/// A background that blends two colours. `linear_gradient` makes one.
struct Gradient {
  /// Its direction, and the colours at its start and end.
  float degrees = 0;
  Color from;
  Color to;
};

/// A blend along a line. At 0 degrees it runs upwards, and at 90 to the right.
constexpr Gradient linear_gradient(double degrees, Color from, Color to) {
  return {.degrees = static_cast<float>(degrees), .from = from, .to = to};
}

/// What a box casts, as CSS's `box-shadow`.
///
///     ui::column().shadow({.y = 2, .blur = 8, .color = rgb(0x000000, 0.2)})
struct Shadow {
  /// In pixels: how far it is moved right and down, how soft it is, and how much larger than the
  /// box.
  float x = 0;
  float y = 0;
  float blur = 0;
  float spread = 0;

  /// It is transparent until it is set.
  Color color;
};

namespace detail {
constexpr std::uint8_t code(style::Keyword keyword) { return static_cast<std::uint8_t>(keyword); }
}  // namespace detail

// Each of these is the set of keywords that suit one property.

/// How a box lays out its children. `none` takes it out of the layout.
enum class Display : std::uint8_t {
  none = detail::code(style::Keyword::none),
  flex = detail::code(style::Keyword::flex),
  grid = detail::code(style::Keyword::grid),
};

/// What `top`, `right`, `bottom` and `left` measure from: the box's own place, its nearest ancestor
/// that has a position, or the viewport.
enum class Position : std::uint8_t {
  relative = detail::code(style::Keyword::relative),
  absolute = detail::code(style::Keyword::absolute),
  fixed = detail::code(style::Keyword::fixed),
};

/// The main axis of a flex box.
enum class Direction : std::uint8_t {
  row = detail::code(style::Keyword::row),
  column = detail::code(style::Keyword::column),
};

/// Where children sit across the main axis.
enum class Align : std::uint8_t {
  start = detail::code(style::Keyword::start),
  center = detail::code(style::Keyword::center),
  end = detail::code(style::Keyword::end),
  stretch = detail::code(style::Keyword::stretch),
  baseline = detail::code(style::Keyword::baseline),
};

/// Where children sit along the main axis.
enum class Justify : std::uint8_t {
  start = detail::code(style::Keyword::start),
  center = detail::code(style::Keyword::center),
  end = detail::code(style::Keyword::end),
  space_between = detail::code(style::Keyword::space_between),
  space_around = detail::code(style::Keyword::space_around),
  space_evenly = detail::code(style::Keyword::space_evenly),
};

/// What becomes of content that does not fit. `scroll` is CSS's `auto`.
enum class Overflow : std::uint8_t {
  visible = detail::code(style::Keyword::visible),
  hidden = detail::code(style::Keyword::hidden),
  scroll = detail::code(style::Keyword::automatic),
};

/// A generic family, which each host fills with a font of its own.
enum class Font : std::uint8_t {
  inherit = detail::code(style::Keyword::inherit),
  sans = detail::code(style::Keyword::sans),
  serif = detail::code(style::Keyword::serif),
  monospace = detail::code(style::Keyword::monospace),
};

/// Where a paragraph's lines sit.
enum class TextAlign : std::uint8_t {
  start = detail::code(style::Keyword::start),
  center = detail::code(style::Keyword::center),
  end = detail::code(style::Keyword::end),
};

/// A line drawn with text.
enum class Decoration : std::uint8_t {
  none = detail::code(style::Keyword::none),
  underline = detail::code(style::Keyword::underline),
  line_through = detail::code(style::Keyword::line_through),
};

/// Which of each colour's two values is shown. Unless an ancestor has chosen, `inherit` follows the
/// page or the desktop.
enum class ColorScheme : std::uint8_t {
  inherit = detail::code(style::Keyword::inherit),
  light = detail::code(style::Keyword::light),
  dark = detail::code(style::Keyword::dark),
};

/// How strong inks are. Unless an ancestor has chosen, `inherit` follows the user's preference.
enum class Contrast : std::uint8_t { inherit, normal, high };

/// The pointer's shape.
enum class Cursor : std::uint8_t {
  arrow = detail::code(style::Keyword::arrow),
  pointer = detail::code(style::Keyword::pointer),
  text = detail::code(style::Keyword::text),
  not_allowed = detail::code(style::Keyword::not_allowed),
  grab = detail::code(style::Keyword::grab),
  grabbing = detail::code(style::Keyword::grabbing),
  move = detail::code(style::Keyword::move),
  crosshair = detail::code(style::Keyword::crosshair),
  col_resize = detail::code(style::Keyword::col_resize),
  row_resize = detail::code(style::Keyword::row_resize),
  wait = detail::code(style::Keyword::wait),
};

}  // namespace weft
