#include <weft/widgets/button.hpp>

#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

constexpr auto button_style = constant_style([] {
  return theme::control()
      .shrink(0)
      .padding(7, 16)
      .border(1, theme::edge)
      .background(theme::surface)
      .color(theme::text)
      .font_weight(500)
      .cursor(Cursor::pointer)
      .unselectable()
      .when_hovered(Style().background(theme::wash))
      .when_pressed(Style().opacity(0.8));
});

constexpr auto primary_style = constant_style([] {
  return Style()
      .border_color(transparent)
      .background(theme::accent)
      .color(theme::surface)
      .when_hovered(Style().background(theme::accent_strong));
});

constexpr auto quiet_style = constant_style([] {
  return Style()
      .padding(3, 9)
      .border_color(transparent)
      .background(transparent)
      .color(theme::muted)
      .when_hovered(Style().color(theme::text));
});

}  // namespace

Button::Button(Text label) : Button(Box("button", detail::require_label(label))) {}

Button::Button(Box element) : Box(element) {
  detail::add_default(part(), "type", "button");
  style(button_style);
}

Button Button::primary() const { return style(primary_style); }

Button Button::quiet() const { return style(quiet_style); }

Button submit_button(Text label) { return Button(label).attr("type", "submit").primary(); }

}  // namespace weft::ui
