#include "desktop_host.hpp"

#include <weft/inspector/desktop.hpp>

namespace weft::detail {

constexpr DesktopHost weft_desktop_host{.run = inspector::run_inspected,
                                        .driver = drivers::desktop,
                                        .use_app_fonts = text::use_app_fonts};

}  // namespace weft::detail
