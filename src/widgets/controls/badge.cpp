#include <weft/widgets/badge.hpp>

namespace weft::ui {
namespace {

constexpr auto badge_frame_style =
    constant_style([] { return Style().display(Display::flex).shrink(0).font_size(em(0.8125)); });

constexpr auto badge_style = constant_style([] {
  return Style()
      .border_box()
      .display(Display::flex)
      .align(Align::center)
      .align_self(Align::center)
      .gap(4)
      .position(Position::relative)
      .padding(1, 8)
      .font_weight(500)
      .line_height(1.5)
      .no_wrap();
});

// A faint layer of the text's colour, so that a theme needs no tint for each tone.
constexpr auto badge_tint_style = constant_style([] {
  return Style()
      .position(Position::absolute)
      .top(0)
      .right(0)
      .bottom(0)
      .left(0)
      .radius(99)
      .opacity(0.1)
      .ignore_pointer();
});

}  // namespace

Box badge(View content, Prop<Tone> tone) {
  const Box tint = Box("span").style(badge_tint_style).style([tone] {
    return Style().background(tone_color(tone()));
  });
  const Box pill = Box("span", {tint, content}).style(badge_style).style([tone] {
    return Style().color(tone_color(tone()));
  });
  // A column stretches the frame, and leaves the pill as wide as its text.
  return Box("span", pill).style(badge_frame_style);
}

}  // namespace weft::ui
