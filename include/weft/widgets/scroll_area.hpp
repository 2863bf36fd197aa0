#pragma once

#include <weft/view/box.hpp>

namespace weft::ui {

/// A region that scrolls along both axes, and that the keyboard can reach. Give it a height, or let
/// it grow. `events::scroll` tells where it is, and `ElementRef::scroll_to` moves it.
///
///     ui::scroll_area("Terms", ui::text(terms)).height(200)
Box scroll_area(Text label, View content);

}  // namespace weft::ui
