#pragma once

#include <weft/view/box.hpp>

namespace weft::ui {

/// A raised, padded column, for things that belong together.
Box card(View children);

/// One that starts with a heading of this level, by which screen readers know the group.
///
///     ui::card("Storage", {ui::progress("Used", 0.4), ui::text("4 GB of 10")})
Box card(Text title, View children, int level = 2);

}  // namespace weft::ui
