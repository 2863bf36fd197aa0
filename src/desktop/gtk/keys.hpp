#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <gdk/gdk.h>

/// GDK's keys, in the DOM's terms.
namespace weft::desktop::gtk {

/// `protocol::EventFlags` for an event's state. AltGr is not among them, since it only types.
std::uint32_t modifiers_in(guint state);

/// The same, counting the key itself: Control is down in its own press, and up in its release.
std::uint32_t modifiers_after(const GdkEventKey& event);

/// The DOM's `key`. In a shortcut, a letter of another script gives way to the Latin one on its
/// key, so Control+C copies in a Russian layout.
std::string name_of(const GdkEventKey& event);

/// The DOM's `code`, or nothing.
std::string_view code_of(const GdkEventKey& event);

}  // namespace weft::desktop::gtk
