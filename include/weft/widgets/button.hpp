#pragma once

#include <utility>

#include <weft/view/box.hpp>

namespace weft::ui {

/// What `ui::button` and `ui::submit_button` return.
class Button : public Box {
 public:
  /// A button that does nothing yet.
  explicit Button(Text label);
  /// Gives the look of one to a `button` element that has its name.
  explicit Button(Box element);

  /// Filled with the accent colour: the one thing to do here.
  Button primary() const;
  /// With no edge until it is pointed at.
  Button quiet() const;

  /// While the flag holds, it cannot be pressed or focused.
  Button disabled(Flag flag = true) const { return attr("disabled", flag); }
};

/// A button that calls `on_click` when it is pressed, by the pointer or the keyboard.
///
///     ui::button("Save", [=] { save(draft()); }).primary()
template <class F>
Button button(Text label, F on_click) {
  return Button(label).on_click(std::move(on_click));
}

/// A primary button that submits its form.
Button submit_button(Text label);

}  // namespace weft::ui
