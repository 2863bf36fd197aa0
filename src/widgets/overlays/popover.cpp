#include <weft/widgets/popover.hpp>

#include <weft/widgets/aria.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/motion.hpp>
#include <weft/widgets/theme.hpp>

#include "holder.hpp"

namespace weft::ui {
namespace {

constexpr auto popover_panel_style = constant_style([] {
  return Style()
      .with(theme::popup)
      .max_width(360)
      .cursor(Cursor::arrow)
      .when_focused(Style().outline(0, transparent));
});

Box popover_panel(Prop<std::string> label, View content) {
  // An element of the content that has `autofocus` comes later, and so wins.
  return column(column(content).shrink(0).padding(14).gap(12))
      .role("dialog")
      .label(label)
      .autofocus()
      .style(popover_panel_style);
}

}  // namespace
}  // namespace weft::ui

namespace weft {

Box detail::popover(Prop<std::string> label, Box opener, Signal<bool> open,
                    FunctionRef<View()> content, ui::Placement placement) {
  const std::string id = ui::unique_id();
  opener.aria("aria-haspopup", "dialog")
      .aria("aria-expanded", open)
      .aria("aria-controls", [=] { return open() ? std::optional(id) : std::nullopt; })
      .on_click([=] { open.set(!open()); });
  const Box holder = ui::popup_holder(opener, open, [=](auto anchor) {
    return ui::popup(ui::entering(ui::popover_panel(label, content()).id(id), {.scale = 0.97}),
                     anchor, placement);
  });
  ui::dismissible(holder, open, keep([open] { open.set(false); }));
  delegate(holder.part(), opener.part());
  return holder;
}

}  // namespace weft
