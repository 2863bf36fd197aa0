#pragma once

#include <optional>

#include <gdk/gdk.h>

#include <weft/screen/input.hpp>

namespace weft::desktop::gtk {

/// Reads the events of mice and touchpads. A touch comes as a mouse's, since GDK makes it one for a
/// window that has not asked for touches.
class Pointer {
 public:
  static constexpr int event_mask = GDK_POINTER_MOTION_MASK | GDK_BUTTON_PRESS_MASK |
                                    GDK_BUTTON_RELEASE_MASK | GDK_ENTER_NOTIFY_MASK |
                                    GDK_LEAVE_NOTIFY_MASK | GDK_SCROLL_MASK |
                                    GDK_SMOOTH_SCROLL_MASK | GDK_TOUCHPAD_GESTURE_MASK;

  struct Context {
    double zoom = 1;  ///< GTK's pixels to a CSS pixel
    GdkInputSource device = GDK_SOURCE_MOUSE;
    int double_click_ms = 400;
    int double_click_distance = 5;
  };

  /// Nothing for an event that means nothing to a screen.
  std::optional<screen::Input> read(const GdkEvent& event, const Context& context);

 private:
  int count_click(const GdkEventButton& press, const Context& context);
  double pinch_step(const GdkEventTouchpadPinch& pinch);

  GdkEventButton last_press_{};
  int clicks_ = 0;
  double pinched_ = 1;  ///< since the gesture began
};

}  // namespace weft::desktop::gtk
