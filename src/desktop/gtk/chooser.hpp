#pragma once

#include "../platform.hpp"

namespace weft::desktop::gtk {

/// The desktop's own where GTK uses its portal, and otherwise GTK's.
std::unique_ptr<Chooser> show_chooser(FileChoice choice);

}  // namespace weft::desktop::gtk
