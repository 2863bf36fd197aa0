#pragma once

#include <cstdint>
#include <optional>

#include <weft/base/geometry.hpp>
#include <weft/reactive/memo.hpp>
#include <weft/view/box.hpp>

/// The primitives beneath everything that floats.
namespace weft::ui {

/// Where a box is in its window, kept up to date while `watching` holds. It is empty until the host
/// has reported it, while it is not watched, and always on a host without layout. Ask only once of
/// one box.
Readable<std::optional<geometry::Rect>> bounds_of(Box box, Prop<bool> watching = true);

/// The size of the window that a box is in, as of when `bounds_of` last watched that box.
Readable<std::optional<geometry::Size>> window_size(Box watched);

/// What a layer does about the keyboard's focus.
enum class Focus : std::uint8_t {
  leave,    ///< nothing
  restore,  ///< if it ends with the focus in it, that goes back to where it was when it appeared
  trap,     ///< it also takes the focus, and is modal: only it and later layers can be pointed at
            ///< or focused, Tab goes round it, and no key but Escape bubbles out of it
};

/// Lifts a box above the rest of its window and all earlier layers, clear of its ancestors'
/// clipping, opacity and transforms, with `Position::fixed`. It stays where it is written for
/// events, the Tab key, inherited style and screen readers. Show it with `when`.
Box layer(Box box, Focus focus = Focus::leave);

}  // namespace weft::ui
