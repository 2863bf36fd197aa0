#pragma once

#include <weft/view/box.hpp>

namespace weft::ui {

/// A pulsing shape that holds the place of what is still loading. It is as high as a line of text
/// unless it is given a size. Screen readers pass over it, so give its parent `aria-busy`.
///
///     ui::row({ui::skeleton().width(40).height(40).radius(20), ui::skeleton().grow()}).gap(12)
Box skeleton();

}  // namespace weft::ui
