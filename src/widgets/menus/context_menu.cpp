#include <weft/widgets/context_menu.hpp>

#include <weft/view/regions.hpp>

#include "command_parts.hpp"
#include "menu_popup.hpp"

namespace weft::ui {

View context_menu(Prop<std::string> label, Box target, Commands commands) {
  const MenuTrail trail;
  const auto point = signal<std::optional<geometry::Rect>>();
  const auto& close = detail::keep([trail] { trail.close(); });
  const auto& leave = detail::keep([trail](const KeyEvent& key) {
    if (key.key == "Escape") trail.close();
  });

  // The keys send this event too, at what has the focus.
  const auto open_at = [trail, point](const PointerEvent& at) {
    point.set(geometry::Rect{.x = at.x, .y = at.y});
    trail.open(at.button == 2 ? MenuStep::On::menu : MenuStep::On::first);
  };
  target.on(events::context_menu, open_at, {.prevent_default = true, .stop = true});

  const MenuOpener opener{.trail = trail, .anchor = point, .placement = {.gap = 2}, .leave = leave};
  const auto shown = [=, &close] {
    const Box menu = menu_popup(commands, opener).label(label);
    bind_shortcuts(menu, commands, {}, [trail](const Command& found) { trail.run(found); });
    return dismissible(menu, true, close);
  };
  return {accelerators(target, std::move(commands)),
          when([trail] { return trail.is_open(); }, shown)};
}

}  // namespace weft::ui
