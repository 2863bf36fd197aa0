#include "pointer.hpp"

#include <cmath>
#include <utility>

#include "keys.hpp"

namespace weft::desktop::gtk {
namespace {

using geometry::Point;
using Unit = screen::WheelTurned::Unit;

/// GDK gives a touchpad's travel in units that are about a notch of a wheel.
constexpr double pixels_per_touchpad_unit = 40;

constexpr guint any_button = GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK;

std::optional<screen::Button> button_of(const GdkEventButton& event) {
  switch (event.button) {
    case GDK_BUTTON_PRIMARY: return screen::Button::main;
    case GDK_BUTTON_MIDDLE: return screen::Button::middle;
    case GDK_BUTTON_SECONDARY: return screen::Button::secondary;
    default: return std::nullopt;
  }
}

std::pair<Point, Unit> travel_of(const GdkEventScroll& event, GdkInputSource device) {
  switch (event.direction) {
    case GDK_SCROLL_UP: return {{.y = -1}, Unit::notches};
    case GDK_SCROLL_DOWN: return {{.y = 1}, Unit::notches};
    case GDK_SCROLL_LEFT: return {{.x = -1}, Unit::notches};
    case GDK_SCROLL_RIGHT: return {{.x = 1}, Unit::notches};
    case GDK_SCROLL_SMOOTH: break;
  }
  if (device != GDK_SOURCE_TOUCHPAD && device != GDK_SOURCE_TRACKPOINT)
    return {{event.delta_x, event.delta_y}, Unit::notches};
  return {{event.delta_x * pixels_per_touchpad_unit, event.delta_y * pixels_per_touchpad_unit},
          Unit::pixels};
}

}  // namespace

std::optional<screen::Input> Pointer::read(const GdkEvent& event, const Context& context) {
  Point at;
  GdkModifierType state;
  gdk_event_get_coords(&event, &at.x, &at.y);
  gdk_event_get_state(&event, &state);
  at = {at.x / context.zoom, at.y / context.zoom};
  const std::uint32_t modifiers = modifiers_in(state);

  switch (event.type) {
    case GDK_ENTER_NOTIFY:
    case GDK_MOTION_NOTIFY: return screen::PointerMoved{at, modifiers};
    case GDK_LEAVE_NOTIFY:
      // A drag goes on outside the window, and another leave follows its end.
      if ((state & any_button) != 0) break;
      return screen::PointerLeft{};
    case GDK_BUTTON_PRESS:
    case GDK_BUTTON_RELEASE: {
      const auto button = button_of(event.button);
      if (!button) break;
      if (event.type == GDK_BUTTON_RELEASE) return screen::ButtonReleased{at, modifiers, *button};
      return screen::ButtonPressed{at, modifiers, *button, count_click(event.button, context)};
    }
    case GDK_SCROLL: {
      const auto [delta, unit] = travel_of(event.scroll, context.device);
      if (delta == Point()) break;
      return screen::WheelTurned{at, modifiers, delta, unit};
    }
    case GDK_TOUCHPAD_PINCH: {
      const double factor = pinch_step(event.touchpad_pinch);
      if (factor == 1) break;
      return screen::Pinched{at, factor};
    }
    default: break;
  }
  return std::nullopt;
}

/// GDK's own count comes in a second event, after the press that it belongs to.
int Pointer::count_click(const GdkEventButton& press, const Context& context) {
  const GdkEventButton last = std::exchange(last_press_, press);
  const bool repeats = press.button == last.button &&
                       std::cmp_less_equal(press.time - last.time, context.double_click_ms) &&
                       std::abs(press.x - last.x) <= context.double_click_distance &&
                       std::abs(press.y - last.y) <= context.double_click_distance;
  return clicks_ = repeats ? clicks_ + 1 : 1;
}

double Pointer::pinch_step(const GdkEventTouchpadPinch& pinch) {
  if (pinch.phase == GDK_TOUCHPAD_GESTURE_PHASE_BEGIN) pinched_ = 1;
  if (pinch.phase != GDK_TOUCHPAD_GESTURE_PHASE_UPDATE || pinch.scale <= 0) return 1;
  return pinch.scale / std::exchange(pinched_, pinch.scale);
}

}  // namespace weft::desktop::gtk
