#pragma once

#include <weft/style/style.hpp>
#include <weft/view/regions.hpp>

namespace weft {

/// Shows nothing. While it lasts, the app's portals inherit from this style. An app has one at
/// most.
View portal_style(Readable<Style> style);

}  // namespace weft
