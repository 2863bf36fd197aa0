#pragma once

#include <weft/view/box.hpp>

namespace weft::ui {

/// A picture, no wider than its parent. `alt` says what it shows, and is empty for a decoration.
/// Given only a width or a height, it keeps its proportions.
///
///     ui::image("A map of the harbour", asset("harbour.png")).width(320)
Box image(Text alt, Text src);

}  // namespace weft::ui
