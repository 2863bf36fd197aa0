#pragma once

#include <concepts>
#include <utility>

#include <weft/view/field.hpp>
#include <weft/widgets/label.hpp>

namespace weft::ui {

/// What `ui::checkbox` returns. Its style is that of the box and label together. Its attributes and
/// events are the box's.
class Checkbox : public Box {
 public:
  Checkbox(Text label, Label showing, Input input);

  /// While the flag holds, it cannot be toggled or focused.
  Checkbox disabled(Flag flag = true) const { return attr("disabled", flag); }
};

/// A checkbox that shows `checked`, and sets it when it is toggled.
///
///     ui::checkbox("Remember me", remember)
inline Checkbox checkbox(Text label, Signal<bool> checked, Label showing = Label::shown) {
  return {label, showing, Input("input").bind(checked)};
}

/// A checkbox for a state that is derived. `on_toggle` is given the state that the user asks for.
///
///     ui::checkbox("All", [=] { return count() == 0; }, [=](bool all) { mark_all(all); })
template <std::invocable<bool> F>
Checkbox checkbox(Text label, Flag checked, F on_toggle, Label showing = Label::shown) {
  auto toggle = [on_toggle = std::move(on_toggle)](const InputEvent& event) mutable {
    on_toggle(event.checked);
  };
  return {label, showing, Input("input").type("checkbox").checked(checked).on_change(toggle)};
}

}  // namespace weft::ui
