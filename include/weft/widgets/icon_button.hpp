#pragma once

#include <utility>

#include <weft/widgets/button.hpp>
#include <weft/widgets/icon.hpp>

namespace weft::ui {

/// A quiet, square button that shows only an icon, and does nothing yet.
Button icon_button(Text label, Icon shape);

/// One that calls `on_click`. Its label is for screen readers and specs.
///
///     ui::icon_button("Clear", ui::icons::close, [=] { query.set(""); })
template <class F>
Button icon_button(Text label, Icon shape, F on_click) {
  return icon_button(label, shape).on_click(std::move(on_click));
}

}  // namespace weft::ui
