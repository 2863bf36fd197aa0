#pragma once

namespace weft::detail {

inline constexpr char no_window[] =
    "no-window: this app has no window, since desktop is not among its HOSTS";

}  // namespace weft::detail
