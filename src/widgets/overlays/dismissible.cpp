#include <utility>

#include <weft/reactive/scope.hpp>
#include <weft/widgets/popup.hpp>

#include "scrim_press.hpp"

namespace weft::ui {
namespace {

/// Calls `action` for each such event that starts outside the box while `open` holds. An event
/// does not name its target, so this notes whether it passes the box on its way down. The result
/// finishes with an event that a handler has kept from bubbling.
template <class Payload>
auto on_event_outside(Box box, EventType<Payload> type, Prop<bool> open,
                      FunctionRef<void()> action) {
  bool& outside = detail::keep(false);
  const auto finish = [&outside, open, action] {
    if (!std::exchange(outside, false) || !open.peek()) return;
    if (auto* press = find_context<ScrimPress>()) press->closes_dialog = false;
    action();
  };
  box.on(type, [&outside, open] { outside = open.peek(); }, {.capture = true, .anywhere = true})
      .on(type, [&outside] { outside = false; }, {.capture = true})
      .on(type, finish, {.anywhere = true});
  return finish;
}

}  // namespace

Box dismissible(Box box, Prop<bool> open, FunctionRef<void()> dismiss) {
  on_event_outside(box, events::focus_in, open, dismiss);
  const auto finish_press = on_event_outside(box, events::pointer_down, open, dismiss);
  return box.on(events::pointer_up, finish_press, {.capture = true, .anywhere = true})
      .on_key_down([=](const KeyEvent& key) {
        if (key.key != "Escape" || key.composing || !open.peek()) return;
        key.prevent_default();
        key.stop_propagation();
        dismiss();
      });
}

}  // namespace weft::ui
