#include <dlfcn.h>

#include <weft/base/format.hpp>

#include "desktop_host.hpp"

namespace weft::detail {

std::expected<DesktopHost, std::string> load_desktop_host() {
  if (!std::string_view(WEFT_DESKTOP_LACKS).empty()) {
    return std::unexpected("no-desktop-host: Weft was built without " WEFT_DESKTOP_LACKS
                           ".\n  `weft doctor` says what to install.");
  }
  void* library = dlopen(WEFT_DESKTOP_HOST, RTLD_LAZY);
  const void* host = library ? dlsym(library, "weft_desktop_host") : nullptr;
  if (host) return *static_cast<const DesktopHost*>(host);
  return std::unexpected(
      concat("no-desktop-host: ", dlerror(),
             "\n  A development program loads this library from the tree that it was built in."
             "\n  Build the app again, or add the library's folder to LD_LIBRARY_PATH."));
}

}  // namespace weft::detail
