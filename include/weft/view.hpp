#pragma once

// Views and their dynamic parts. The elements are in <weft/html.hpp>, <weft/svg.hpp> and
// <weft/ui.hpp>.

#include <weft/reactive.hpp>       // IWYU pragma: export
#include <weft/view/boundary.hpp>  // IWYU pragma: export
#include <weft/view/box.hpp>       // IWYU pragma: export
#include <weft/view/each.hpp>      // IWYU pragma: export
#include <weft/view/regions.hpp>   // IWYU pragma: export
#include <weft/view/rows.hpp>      // IWYU pragma: export
