#include "icon.hpp"

#include <weft/base/asset_folder.hpp>
#include <weft/base/error.hpp>

#include "glib.hpp"

namespace weft::desktop::gtk {

void use_app_icon() {
  // Task switchers need no more, and X11 limits the size of a request.
  constexpr int side = 256;
  for (const char* name : {"weft-icon.svg", "weft-icon.png"}) {
    const std::string path = asset_folder().append(name);
    if (access(path.c_str(), F_OK) != 0) continue;
    const Owned<GdkPixbuf> icon(
        gdk_pixbuf_new_from_file_at_size(path.c_str(), side, side, nullptr));
    if (icon) return gtk_window_set_default_icon(icon.get());
    warn({"broken-image: the app's ICON cannot be read from ", path});
  }
}

}  // namespace weft::desktop::gtk
