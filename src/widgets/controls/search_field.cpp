#include <weft/widgets/search_field.hpp>

#include "adorned_field.hpp"

namespace weft::ui {

Control<TextField> search_field(Text label, Signal<std::string> query, Label showing) {
  const detail::ControlState state;
  const auto clear = [=] {
    query.set({});
    state.entry.focus();
  };
  // With nothing to clear, Escape is left for a dialog around the field.
  const auto clear_on_escape = [=](const KeyEvent& key) {
    if (key.key != "Escape" || key.composing || query().empty()) return;
    key.prevent_default();
    key.stop_propagation();
    clear();
  };
  // The type "search" would bring a browser's own clear button.
  const Input input = governed(Input("input"), state)
                          .role("searchbox")
                          .attr("inputmode", "search")
                          .attr("autocomplete", "off")
                          .bind(query)
                          .on_key_down(clear_on_escape);
  const Button button = field_button("Clear", icon(icons::close))
                            .tab_index(-1)
                            .hidden([=] { return query().empty() || state.disabled(); })
                            .on_click(clear);
  const Box whole =
      adorned_field(label, input, showing, {.leading = icons::search, .buttons = button});
  return {TextField(whole), state};
}

}  // namespace weft::ui
