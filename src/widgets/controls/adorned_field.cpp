#include "adorned_field.hpp"

#include <weft/widgets/layout.hpp>

namespace weft::ui {
namespace {

constexpr int field_button_size = 28, field_button_inset = 5, field_icon_room = 36;

// It is level with the input's line of text, whatever is above that.
constexpr auto adornment_style =
    constant_style([] { return Style().position(Position::absolute).bottom(8).height(em(1.5)); });

constexpr auto field_button_style = constant_style([] {
  return Style()
      .display(Display::flex)
      .align(Align::center)
      .justify(Justify::center)
      .width(field_button_size)
      .height(field_button_size)
      .padding(0)
      .radius(theme::radius - 3)
      .when_focused(Style().outline(2, theme::accent, -1));
});

}  // namespace

Box adorned_field(Text label, Input input, Label showing, Adornments adornments) {
  const auto& [leading, buttons, button_count] = adornments;
  const Box field = labelled_field(label, input, showing);
  input.padding(7, (button_count * field_button_size) + (2 * field_button_inset), 7,
                leading.path ? field_icon_room : 12);
  const View start =
      leading.path
          ? row(icon(leading)).style(adornment_style).left(12).color(theme::muted).ignore_pointer()
          : View();
  const Box end = row(buttons).style(adornment_style).right(field_button_inset);
  // The outer box may be stretched, which must not move them.
  const Box whole = column(column({field, start, end}).position(Position::relative));
  detail::delegate(whole.part(), input.part());
  return whole;
}

Button field_button(Text label, View picture) {
  return Button(Box("button", picture).label(label)).quiet().style(field_button_style);
}

Input governed(Input input, detail::ControlState state) {
  return input.disabled(state.disabled).ref(state.entry).style([state] {
    return fault_style(state.invalid());
  });
}

}  // namespace weft::ui
