#include <weft/widgets/gestures.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace weft::detail {
namespace {

/// The pointers that are down, oldest first. The first two make the gesture.
class Contacts {
 public:
  void press(const PointerEvent& event) {
    lift(event);
    down_.push_back({event.pointer_id, event.x, event.y});
  }

  void lift(const PointerEvent& event) {
    std::erase_if(down_, [&](const Contact& each) { return each.id == event.pointer_id; });
  }

  Gesture move(const PointerEvent& event) {
    const auto moved = std::ranges::find(down_, event.pointer_id, &Contact::id);
    if (moved == down_.end()) return {};
    const Grip before = grip();
    *moved = {event.pointer_id, event.x, event.y};
    const Grip after = grip();
    return {.x = after.x,
            .y = after.y,
            .pan_x = after.x - before.x,
            .pan_y = after.y - before.y,
            .zoom = after.spread / before.spread};
  }

 private:
  struct Contact {
    int id;
    double x, y;
  };

  struct Grip {
    double x, y, spread;
  };

  Grip grip() const {
    const Contact& a = down_[0];
    const Contact& b = down_[down_.size() > 1 ? 1 : 0];
    return {(a.x + b.x) / 2, (a.y + b.y) / 2, std::max(std::hypot(a.x - b.x, a.y - b.y), 1.0)};
  }

  std::vector<Contact> down_;
};

/// A touchpad's pinch comes as -100 ln(zoom). A wheel's notch, which is a large whole number, would
/// treble the size on that scale.
double wheel_zoom(double delta) {
  const bool notch = std::abs(delta) >= 40 && delta == std::round(delta);
  return std::exp(-delta / (notch ? 500 : 100));
}

Gesture wheel_gesture(const WheelEvent& event) {
  if (event.ctrl) return {.x = event.x, .y = event.y, .zoom = wheel_zoom(event.delta_y)};
  if (event.shift && event.delta_x == 0)
    return {.x = event.x, .y = event.y, .pan_x = -event.delta_y};
  return {.x = event.x, .y = event.y, .pan_x = -event.delta_x, .pan_y = -event.delta_y};
}

void report(GestureHandler handler, const Gesture& step) {
  if (step.pan_x != 0 || step.pan_y != 0 || step.zoom != 1) handler(step);
}

}  // namespace

void follow_pointers(Box area, GestureHandler handler) {
  Contacts* contacts = &keep(Contacts());
  const auto press = [contacts](const PointerEvent& event) {
    if (event.button == 0) contacts->press(event);
  };
  const auto lift = [contacts](const PointerEvent& event) { contacts->lift(event); };
  const auto move = [=](const PointerEvent& event) {
    // The main button has no `pointer_up` of its own while another is held.
    if ((event.buttons & 1) == 0) lift(event);
    report(handler, contacts->move(event));
  };
  area.no_touch_action()
      .unselectable()
      .on(events::pointer_down, press, {.capture_pointer = true})
      .on(events::pointer_move, move)
      .on(events::pointer_up, lift)
      .on(events::pointer_cancel, lift);
}

void follow_wheel(Box area, GestureHandler handler) {
  area.on(events::wheel,
          [handler](const WheelEvent& event) { report(handler, wheel_gesture(event)); },
          {.prevent_default = true, .stop = true});
}

}  // namespace weft::detail
