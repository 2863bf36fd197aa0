#pragma once

#include <weft/view/box.hpp>

namespace weft::ui {

/// A turning ring, for work whose progress is not known. Its label is not drawn. `font_size` and
/// `color` change its look.
///
///     ui::row({ui::spinner("Saving"), ui::text("Saving…")}).gap(8)
Box spinner(Text label);

}  // namespace weft::ui
