#include "desktop_host.hpp"

namespace weft::detail {

constexpr DesktopHost weft_desktop_host{
    .run = desktop::run, .driver = drivers::desktop, .use_app_fonts = text::use_app_fonts};

}  // namespace weft::detail
