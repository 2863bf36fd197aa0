#include <weft/widgets/tooltip.hpp>

#include <weft/services/timers.hpp>
#include <weft/view/regions.hpp>
#include <weft/widgets/aria.hpp>
#include <weft/widgets/theme.hpp>

#include "holder.hpp"

namespace weft::ui {
namespace {

constexpr int tooltip_delay_ms = 500;
/// Time for the pointer to cross the gap between the target and the tooltip.
constexpr int tooltip_grace_ms = 150;

constexpr auto tooltip_style = constant_style([] {
  return Style()
      .with(theme::popup)
      .max_width(280)
      .padding(4, 9)
      .radius(6)
      .border_color(transparent)
      .background(theme::text)
      .color(theme::surface)
      .font_size(13)
      .break_words()
      .cursor(Cursor::arrow);
});

struct TooltipState {
  Signal<bool> pointed = signal(false);
  Signal<bool> focused = signal(false);
  Signal<bool> shown = signal(false);
  /// The focus that a press gives does not show it.
  Signal<bool> pressed = signal(false);

  void follow() const {
    if (focused()) return shown.set(true);
    const bool wanted = pointed();
    if (wanted == shown.peek()) return;
    after(wanted ? tooltip_delay_ms : tooltip_grace_ms,
          [shown = shown, wanted] { shown.set(wanted); });
  }

  /// Until the pointer or the focus next arrives.
  void hide() const {
    for (const Signal<bool> each : {pointed, focused, shown}) each.set(false);
  }

  void follow_pointer(Box box) const {
    box.on(events::pointer_enter, [*this] { pointed.set(true); })
        .on(events::pointer_leave, [*this] { pointed.set(false); });
  }

  void follow_target(Box target) const {
    follow_pointer(target);
    const auto press = [*this] {
      hide();
      pressed.set(true);
    };
    const auto release = [*this] { pressed.set(false); };
    target.on(events::pointer_down, press)
        .on(events::click, release)
        .on(events::pointer_leave, release)
        .on_focus([*this] { focused.set(!pressed()); })
        .on_blur([*this] { hide(); });
  }
};

}  // namespace

Box tooltip(Box target, Prop<std::string> text, Placement placement) {
  const TooltipState state;
  effect([state] { state.follow(); });
  state.follow_target(target);
  const auto open = memo([=] { return state.shown() && !text().empty(); });
  const std::string id = unique_id();
  target.aria("aria-describedby", [=] { return open() ? std::optional(id) : std::nullopt; });

  const auto tip = [=](Prop<std::optional<geometry::Rect>> anchor) {
    // It hears Escape first, wherever the focus is, so that a dialog around it stays open.
    const Box box =
        Box("div", text)
            .role("tooltip")
            .id(id)
            .style(tooltip_style)
            .on_key("Escape", [state] { state.hide(); }, {.capture = true, .anywhere = true});
    state.follow_pointer(box);
    return popup(box, anchor, placement, Focus::leave);
  };
  const Box holder = popup_holder(target, open, tip);
  detail::delegate(holder.part(), target.part());
  return holder;
}

}  // namespace weft::ui
