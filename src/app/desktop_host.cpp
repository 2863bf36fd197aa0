#include "desktop_host.hpp"

namespace weft::detail {

constexpr DesktopHost weft_desktop_host{.run = desktop::run, .driver = drivers::desktop};

}  // namespace weft::detail
