#pragma once

namespace weft::desktop::gtk {

/// Gives each window that is made from now on the app's `ICON`, if it has one.
void use_app_icon();

}  // namespace weft::desktop::gtk
