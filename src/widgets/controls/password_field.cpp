#include <weft/widgets/password_field.hpp>

#include <weft/view/regions.hpp>

#include "adorned_field.hpp"

namespace weft::ui {

Control<TextField> password_field(Text label, Signal<std::string> password, Label showing) {
  const detail::ControlState state;
  const auto revealed = signal(false);
  // A browser may send a text field's words away to be checked.
  const Input input = governed(Input("input"), state)
                          .type([=] { return revealed() ? "text" : "password"; })
                          .attr("autocomplete", "current-password")
                          .attr("spellcheck", "false")
                          .bind(password);
  const View eye =
      match(revealed, [](bool shown) { return icon(shown ? icons::eye_off : icons::eye); });
  const Button button = field_button("Show password", eye)
                            .aria("aria-pressed", revealed)
                            .disabled(state.disabled)
                            .on_click([=] { revealed.set(!revealed()); });
  return {TextField(adorned_field(label, input, showing, {.buttons = button})), state};
}

}  // namespace weft::ui
