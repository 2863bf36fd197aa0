#pragma once

#include "../platform.hpp"

namespace weft::desktop::gtk {

/// GTK's pixels to a CSS pixel. GTK scales only by whole numbers, and desktops give the fraction
/// that is left as a font resolution.
double zoom();

std::unique_ptr<Pane> make_toplevel(PaneId id, geometry::Size size, Listener& listener);

}  // namespace weft::desktop::gtk
