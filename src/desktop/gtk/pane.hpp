#pragma once

#include "../platform.hpp"

namespace weft::desktop::gtk {

std::unique_ptr<Pane> make_toplevel(PaneId id, geometry::Size size, Listener& listener);

}  // namespace weft::desktop::gtk
