#pragma once

/// What an app and its host say to each other of layers and bounds. In a page,
/// src/web/services/layer.js is the other side.
namespace weft::protocol {

/// Makes an element a layer for as long as it lasts. Its value is "leave", "restore" or "trap", as
/// `ui::Focus` describes them.
inline constexpr char layer_attribute[] = "data-weft-layer";

/// An element that has this is sent the two events below, without bubbling, before the next paint
/// and then whenever they may have changed.
inline constexpr char watched_attribute[] = "data-weft-watched";
/// `x` and `y` are the width and height of its window.
inline constexpr char window_size_event[] = "weft-window-size";
/// `x` and `y` are its corner in that window, and `delta_x` and `delta_y` its width and height.
inline constexpr char bounds_event[] = "weft-bounds";

}  // namespace weft::protocol
