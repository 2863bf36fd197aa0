#pragma once

#include <weft/style/style.hpp>

/// The default theme. Each colour is a token with a light and a dark value. Text meets WCAG's AA
/// contrast on `backdrop` and `surface`, and AAA in high contrast.
namespace weft::ui::theme {

/// Behind everything: the colour of `ui::page`.
inline constexpr Color backdrop = ground_token(1, light_dark(rgb(0xf4f4f8), rgb(0x101116)));
/// For cards and controls.
inline constexpr Color surface = ground_token(2, light_dark(rgb(0xffffff), rgb(0x1b1c24)));
/// For text.
inline constexpr Color text = ink_token(1, light_dark(rgb(0x1b1c24), rgb(0xececf3)));
/// For text that matters less, such as a hint.
inline constexpr Color muted = ink_token(2, light_dark(rgb(0x64667a), rgb(0x9b9db0)));
/// For lines between things.
inline constexpr Color divider = ink_token(3, light_dark(rgb(0xe4e4ec), rgb(0x2c2e3a)));
/// For the edges of controls.
inline constexpr Color edge = ink_token(4, light_dark(rgb(0xc3c4d2), rgb(0x474a5c)));
/// For an edge that is all that shows where a field is, and so needs a contrast of 3 to 1.
inline constexpr Color field_edge = ink_token(5, light_dark(rgb(0x898b9e), rgb(0x696c80)));
/// Laid over a surface under the pointer.
inline constexpr Color wash = ground_token(3, light_dark(rgb(0x1b1c24, 0.06), rgb(0xececf3, 0.08)));

/// For links, primary buttons and the focus ring.
inline constexpr Color accent = ink_token(6, light_dark(rgb(0x5145e0), rgb(0xa39dff)));
/// The accent under the pointer.
inline constexpr Color accent_strong = ink_token(7, light_dark(rgb(0x4236c4), rgb(0xb9b4ff)));
/// A tint of the accent, to lay over a surface.
inline constexpr Color accent_wash =
    ground_token(4, light_dark(rgb(0x5145e0, 0.08), rgb(0xa39dff, 0.14)));
/// For errors, and for what cannot be undone.
inline constexpr Color danger = ink_token(8, light_dark(rgb(0xc22a3b), rgb(0xff8793)));
/// For what went well.
inline constexpr Color success = ink_token(9, light_dark(rgb(0x17753f), rgb(0x6fd398)));
/// For what needs care.
inline constexpr Color warning = ink_token(10, light_dark(rgb(0x8a5700), rgb(0xf0bc5e)));
/// Laid over the app behind a modal dialog.
inline constexpr Color scrim = ground_token(5, light_dark(rgb(0x1b1c24, 0.4), rgb(0, 0.6)));

/// For a chart's series, in order.
inline constexpr Color series[] = {
    ink_token(16, light_dark(rgb(0x5b50e6), rgb(0xa39dff))),
    ink_token(17, light_dark(rgb(0x087a6e), rgb(0x45cdb9))),
    ink_token(18, light_dark(rgb(0xb3540a), rgb(0xf5a35c))),
    ink_token(19, light_dark(rgb(0xbd2f84), rgb(0xf08ac4))),
    ink_token(20, light_dark(rgb(0x1a6cb8), rgb(0x6cb8f5))),
    ink_token(21, light_dark(rgb(0x5f7210), rgb(0xb9cf5a))),
};

/// For highlighted code.
inline constexpr Color code_keyword = ink_token(32, light_dark(rgb(0x5145e0), rgb(0xb0abff)));
inline constexpr Color code_string = ink_token(33, light_dark(rgb(0x0f7048), rgb(0x7fd6a8)));
inline constexpr Color code_number = ink_token(34, light_dark(rgb(0xa04608), rgb(0xf5b073)));
inline constexpr Color code_comment = ink_token(35, light_dark(rgb(0x5f6174), rgb(0x9b9db0)));
inline constexpr Color code_type = ink_token(36, light_dark(rgb(0x0b62a8), rgb(0x84c3f5)));
inline constexpr Color code_function = ink_token(37, light_dark(rgb(0xa3297a), rgb(0xf09ad0)));

/// Of a control's corners, in pixels.
inline constexpr int radius = 8;

/// A raised panel: `ui::column({...}).style(ui::theme::card)`.
inline constexpr auto card = constant_style([] {
  return Style()
      .background(surface)
      .color(text)
      .border(1, divider)
      .radius(14)
      .shadow({.y = 12,
               .blur = 32,
               .spread = -12,
               .color = light_dark(rgb(0x1b1c24, 0.14), rgb(0, 0.6))});
});

/// A panel that floats, such as a menu. It takes no text style from where it is written.
inline constexpr auto popup = constant_style([] {
  return Style()
      .border_box()
      .background(surface)
      .color(text)
      .font(Font::sans)
      .font_size(15)
      .font_weight(400)
      .line_height(1.5)
      .text_align(TextAlign::start)
      .border(1, edge)
      .radius(10)
      .shadow({.y = 8,
               .blur = 24,
               .spread = -4,
               .color = light_dark(rgb(0x1b1c24, 0.18), rgb(0, 0.6))});
});

/// What every control has: the surrounding font, a focus ring, and a disabled look.
constexpr Style control() {
  return Style()
      .border_box()
      .margin(0)
      .font(Font::inherit)
      .font_size(em(1))
      .line_height(1.5)
      .radius(radius)
      .when_focused(Style().outline(2, accent, 2))
      .when_disabled(Style().opacity(0.5).cursor(Cursor::not_allowed));
}

}  // namespace weft::ui::theme
