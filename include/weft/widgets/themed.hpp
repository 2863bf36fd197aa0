#pragma once

#include <weft/reactive/memo.hpp>
#include <weft/view/box.hpp>

namespace weft::ui {

/// Has an app's outermost box follow a style, and with it the app's portals and further windows,
/// which inherit nothing from that box. The style should set only what is inherited.
///
///     ui::themed(ui::page(ui::text("Hello")), [=] {
///       return Style().color_scheme(enabled() ? ColorScheme::dark : ColorScheme::inherit);
///     })
View themed(Box root, Prop<Style> theme);

}  // namespace weft::ui
