#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <weft/base/function.hpp>

#include "box.hpp"

namespace weft::screen {

inline constexpr Axis both_axes[] = {Axis::vertical, Axis::horizontal};

Point clamped(Point offset, const Rect& range);

/// Carries a rectangle from a box's corner to its window's. Each box that scrolls or clips it on
/// the way is shown it, unscrolled and from that box's corner, and may change it.
Rect climb(const Box& box, Rect rect, FunctionRef<void(Box&, Rect&)> at_scroller);
Rect in_window(const Box& box, const Rect& rect);

/// Scrolls the box, or else the nearest around it that can go that way. `distance` says how far.
void scroll_from(Box& box, FunctionRef<Point(const Box& scroller)> distance);
/// Does what an arrow, Space, Home and the like do outside a field.
void scroll_by_key(Box& from, std::string_view key, std::uint32_t modifiers);
/// Scrolls the boxes around this one as little as will show the rectangle.
void reveal(const Box& box, const Rect& rect);

// A scroll bar lies over the content, and takes no room. Rectangles are from the box's corner.

Rect track_of(const Box& box, Axis axis);
/// Nothing if there is nothing to scroll to.
std::optional<Rect> thumb_of(const Box& box, Axis axis);
/// Scrolls so that the thumb starts at this point.
void move_thumb(Box& box, Axis axis, Point start);
void paint_scroll_bars(Canvas& canvas, const Box& box, Point corner);

}  // namespace weft::screen
