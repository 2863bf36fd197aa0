#pragma once

#include <concepts>
#include <utility>

#include <weft/view/field.hpp>
#include <weft/widgets/control.hpp>
#include <weft/widgets/label.hpp>

namespace weft {
namespace detail {

ui::Control<> make_toggle(Text label, Readable<bool> on, Input input, ui::Label showing);

}  // namespace detail

namespace ui {

/// A switch, for a setting that takes effect at once.
///
///     ui::toggle("Remember me", remember)
Control<> toggle(Text label, Signal<bool> on, Label showing = Label::shown);

/// One for a state that is derived. `on_toggle` is given the state that the user asks for.
template <std::invocable<bool> F>
Control<> toggle(Text label, Prop<bool> on, F on_toggle, Label showing = Label::shown) {
  auto report = [on_toggle = std::move(on_toggle)](const InputEvent& event) mutable {
    on_toggle(event.checked);
  };
  return detail::make_toggle(label, on, Input("input").checked(on).on_change(std::move(report)),
                             showing);
}

}  // namespace ui
}  // namespace weft
