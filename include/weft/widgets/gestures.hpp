#pragma once

#include <concepts>
#include <utility>

#include <weft/reactive/scope.hpp>
#include <weft/view/box.hpp>

namespace weft {

/// One step of a pan or a pinch. Two fingers do both at once.
struct Gesture {
  /// Where it is now, in the viewport: the pointer, or midway between two.
  double x = 0;
  double y = 0;

  /// How far the content should move, in pixels.
  double pan_x = 0;
  double pan_y = 0;

  /// By how much the content should grow.
  double zoom = 1;

  friend bool operator==(const Gesture&, const Gesture&) = default;
};

namespace detail {

using GestureHandler = FunctionRef<void(Gesture)>;

void follow_pointers(Box area, GestureHandler handler);
void follow_wheel(Box area, GestureHandler handler);

}  // namespace detail

namespace ui {

/// Calls `handler` as the user pans and pinches in `area`: by dragging, with two fingers, on a
/// touchpad, or with the wheel, which zooms while Control is held. The area captures a pointer that
/// is pressed in it, so a control inside must stop `pointer_down` to be clicked.
///
///     ui::gestures(map, [=](Gesture step) { zoom.set(zoom() * step.zoom); })
template <std::derived_from<Box> Area, std::invocable<Gesture> F>
Area gestures(Area area, F handler) {
  const detail::GestureHandler kept = detail::keep(std::move(handler));
  detail::follow_pointers(area, kept);
  detail::follow_wheel(area, kept);
  return area;
}

}  // namespace ui
}  // namespace weft
