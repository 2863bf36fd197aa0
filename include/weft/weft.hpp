#pragma once

// All that an app needs.

#include <weft/app/run.hpp>        // IWYU pragma: export
#include <weft/html.hpp>           // IWYU pragma: export
#include <weft/services.hpp>       // IWYU pragma: export
#include <weft/svg.hpp>            // IWYU pragma: export
#include <weft/ui.hpp>             // IWYU pragma: export
#include <weft/view.hpp>           // IWYU pragma: export
#include <weft/widgets/guest.hpp>  // IWYU pragma: export
