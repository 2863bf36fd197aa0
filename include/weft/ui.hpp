#pragma once

// The portable controls: they work on every host.

#include <weft/widgets/asset.hpp>         // IWYU pragma: export
#include <weft/widgets/button.hpp>        // IWYU pragma: export
#include <weft/widgets/checkbox.hpp>      // IWYU pragma: export
#include <weft/widgets/form.hpp>          // IWYU pragma: export
#include <weft/widgets/gestures.hpp>      // IWYU pragma: export
#include <weft/widgets/image.hpp>         // IWYU pragma: export
#include <weft/widgets/layout.hpp>        // IWYU pragma: export
#include <weft/widgets/link.hpp>          // IWYU pragma: export
#include <weft/widgets/progress.hpp>      // IWYU pragma: export
#include <weft/widgets/router.hpp>        // IWYU pragma: export
#include <weft/widgets/scroll_area.hpp>   // IWYU pragma: export
#include <weft/widgets/text.hpp>          // IWYU pragma: export
#include <weft/widgets/text_area.hpp>     // IWYU pragma: export
#include <weft/widgets/text_field.hpp>    // IWYU pragma: export
#include <weft/widgets/theme.hpp>         // IWYU pragma: export
#include <weft/widgets/virtual_list.hpp>  // IWYU pragma: export
#include <weft/widgets/window.hpp>        // IWYU pragma: export
