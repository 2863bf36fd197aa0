#include <weft/widgets/radio_group.hpp>

#include "../labelled_field.hpp"
#include "../labelled_toggle.hpp"
#include "radios.hpp"

namespace weft::ui {
namespace {

constexpr auto radio_button_style = constant_style([] {
  return theme::control()
      .no_appearance()
      .width(20)
      .height(20)
      .radius(10)
      .border(1, theme::muted)
      .background(theme::surface)
      .cursor(Cursor::pointer)
      .when_hovered(Style().border_color(theme::accent))
      .when_checked(Style().border(6, theme::accent));
});

View radio_row(const RadioOption& option) {
  option.input.style(radio_button_style).style([invalid = option.invalid] {
    return fault_style(invalid());
  });
  return labelled_toggle(option.label, Label::shown, option.input, {})
      .padding(4, 0)
      .style([disabled = option.disabled] { return toggle_label_state(disabled()); });
}

}  // namespace
}  // namespace weft::ui

weft::ui::Control<> weft::detail::make_radio_group(Text label, Picker picker, ui::Label showing) {
  return ui::radios(label, showing, picker, ui::field_frame_style, ui::radio_row);
}
