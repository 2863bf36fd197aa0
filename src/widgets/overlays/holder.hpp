#pragma once

#include <optional>
#include <utility>

#include <weft/reactive/scope.hpp>
#include <weft/view/regions.hpp>
#include <weft/widgets/layer.hpp>

namespace weft::ui {

/// A box that `target` fills, and that holds `floating(anchor)` while `open`. The anchor is this
/// box, which leaves the target free to be watched by something else.
template <class F>
Box popup_holder(Box target, Prop<bool> open, F floating) {
  // It is set below, before any region runs.
  auto& anchor = detail::keep(Readable<std::optional<geometry::Rect>>());
  const View region =
      when(open, [&anchor, floating = std::move(floating)] { return floating(anchor); });
  const Box holder = Box("div", {target.grow(), region}).display(Display::flex);
  anchor = bounds_of(holder, open);
  return holder;
}

}  // namespace weft::ui
