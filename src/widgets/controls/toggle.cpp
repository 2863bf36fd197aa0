#include <weft/widgets/toggle.hpp>

#include <weft/widgets/motion.hpp>
#include <weft/widgets/theme.hpp>

#include "../labelled_toggle.hpp"

namespace weft::ui {
namespace {

constexpr int switch_width = 36, switch_height = 20, switch_inset = 2;

constexpr auto switch_track_style = constant_style([] {
  return theme::control()
      .no_appearance()
      .width(switch_width)
      .height(switch_height)
      .radius(switch_height / 2)
      .border(0, transparent)
      .background(theme::field_edge)
      .cursor(Cursor::pointer)
      .when_checked(Style().background(theme::accent));
});

constexpr auto switch_thumb_style = constant_style([] {
  constexpr int size = switch_height - (2 * switch_inset);
  return Style()
      .position(Position::absolute)
      .top(switch_inset)
      .left(switch_inset)
      .width(size)
      .height(size)
      .radius(size / 2)
      .background(theme::surface)
      .ignore_pointer();
});

}  // namespace

Control<> toggle(Text label, Signal<bool> on, Label showing) {
  return detail::make_toggle(label, on, Input("input").bind(on), showing);
}

}  // namespace weft::ui

weft::ui::Control<> weft::detail::make_toggle(Text label, Readable<bool> on, Input input,
                                              ui::Label showing) {
  const ControlState state;
  input.type("checkbox").role("switch").disabled(state.disabled).ref(state.entry);
  const auto travelled =
      ui::tween([on] { return on() ? ui::switch_width - ui::switch_height : 0; });
  const Box thumb = Box("span").style(ui::switch_thumb_style).style([travelled] {
    return Style().translate(travelled(), 0);
  });
  const Box whole = ui::labelled_toggle(label, showing, input.style(ui::switch_track_style), thumb);
  return {whole.style([state] { return ui::toggle_label_state(state.disabled()); }), state};
}
