#pragma once

#include "../platform.hpp"

namespace weft::desktop::gtk {

/// The desktop's own where GTK uses its portal, and otherwise GTK's. It starts in `folder`, or if
/// that is empty in the working folder, and leaves there the folder of what is chosen.
std::unique_ptr<Chooser> show_chooser(FileChoice choice, std::string& folder);

}  // namespace weft::desktop::gtk
