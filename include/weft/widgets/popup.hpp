#pragma once

#include <cstdint>
#include <optional>

#include <weft/widgets/layer.hpp>

namespace weft::ui {

/// A side of an anchor.
enum class Side : std::uint8_t { below, above, right, left };

/// Where a popup goes.
struct Placement {
  Side side = Side::below;     ///< it takes the other side if only that has room
  Align align = Align::start;  ///< along that side: `start`, `center`, `end`, or `stretch` to be
                               ///< no narrower than the anchor
  double gap = 4;              ///< between the two, in pixels
};

/// Where `place_popup` puts a popup.
struct PopupPlace {
  geometry::Point corner;  ///< its top left, in the window
  geometry::Size least;    ///< the size that it is stretched to
  geometry::Size most;     ///< the size past which it scrolls

  friend bool operator==(const PopupPlace&, const PopupPlace&) = default;
};

/// Puts a popup of this size beside `anchor`, and 8 pixels or more inside the window. Where there
/// is little room on either side, it covers the anchor.
PopupPlace place_popup(geometry::Size size, geometry::Rect anchor, geometry::Size window,
                       Placement placement);

/// A layer that stays beside `anchor` and inside the window, and scrolls if it is too large for
/// that. It has no look of its own; `theme::popup` is the usual one. Style `content`, with a
/// `max_height` sooner than a `height`. Attributes and handlers that the result is given go to it.
Box popup(Box content, Prop<std::optional<geometry::Rect>> anchor, Placement placement = {},
          Focus focus = Focus::restore);

/// Calls `dismiss` when a pointer goes down outside `box`, when the focus goes to something outside
/// it, and on Escape within it, but only while `open` holds. The box holds both a popup and what
/// opens it. `dismiss` must last as long as the current scope.
Box dismissible(Box box, Prop<bool> open, FunctionRef<void()> dismiss);

}  // namespace weft::ui
