#pragma once

#include <string>
#include <utility>

#include <weft/reactive/scope.hpp>
#include <weft/view/regions.hpp>
#include <weft/widgets/button.hpp>
#include <weft/widgets/popup.hpp>

namespace weft::detail {

Box popover(Prop<std::string> label, Box opener, Signal<bool> open, FunctionRef<View()> content,
            ui::Placement placement);

}  // namespace weft::detail

namespace weft::ui {

/// A button, `opener`, that shows `content()` in a panel beside it. The panel takes the focus but
/// is not modal: Escape closes it, and so does a press or the focus going elsewhere.
///
///     ui::popover("Help", ui::icon_button("Help", ui::icons::info), open, [] { return "Hi"; })
template <class F>
Box popover(Prop<std::string> label, Box opener, Signal<bool> open, F content,
            Placement placement = {}) {
  static_assert(detail::ViewFunction<F>,
                "weft: a popover takes a function, such as [=] { return ui::text(\"Hi\"); }");
  return detail::popover(label, opener, open, detail::keep(std::move(content)), placement);
}

/// The same, with a plain button that shows the label.
///
///     ui::popover("Filter", open, [=] { return ui::text_field("Name", name); })
template <class F>
Box popover(Prop<std::string> label, Signal<bool> open, F content, Placement placement = {}) {
  return popover(label, Button(label), open, std::move(content), placement);
}

}  // namespace weft::ui
