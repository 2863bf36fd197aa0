#include <weft/widgets/menu.hpp>

#include <weft/view/regions.hpp>
#include <weft/widgets/aria.hpp>

#include "menu_popup.hpp"

namespace weft::ui {
namespace {

constexpr auto menu_button_style = constant_style([] {
  return Style()
      .display(Display::flex)
      .align(Align::center)
      .justify(Justify::space_between)
      .grow()
      .gap(6)
      .padding(7, 10, 7, 14);
});

}  // namespace

Menu menu(Text label, Commands commands) {
  const Box element =
      Box("button", {Box("span", detail::require_label(label)), icon(icons::chevron_down)});
  return menu(Button(element).style(menu_button_style), std::move(commands));
}

Menu menu(Button button, Commands commands) {
  const MenuTrail trail;
  const auto open = memo([trail] { return trail.is_open(); });
  const ElementRef ref = element_ref();
  const std::string id = unique_id();
  const auto leave = [trail, ref](const KeyEvent& key) {
    if (key.key != "Escape") return;
    trail.close();
    ref.focus();
  };
  const MenuOpener opener{
      .trail = trail, .anchor = bounds_of(button, open), .leave = detail::keep(leave)};
  button.id(id)
      .ref(ref)
      .aria("aria-haspopup", "menu")
      .aria("aria-expanded", open)
      .on_key_down([trail](const KeyEvent& key) { trail.open_by(key); })
      .on_click([trail, open] { open() ? trail.close() : trail.open(MenuStep::On::menu); });

  const View shown = when(open, [commands = std::move(commands), opener, id] {
    return menu_popup(commands, opener).aria("aria-labelledby", id);
  });
  const Box whole = dismissible(Box("div", {button, shown}).display(Display::flex).shrink(0), open,
                                detail::keep([trail] { trail.close(); }));
  detail::delegate(whole.part(), button.part());
  return Menu(whole);
}

}  // namespace weft::ui
