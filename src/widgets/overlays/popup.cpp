#include <weft/widgets/popup.hpp>

#include <tuple>

namespace weft::ui {
namespace {

// It is laid out in the corner and then moved, so that its width does not depend on its place.
constexpr auto popup_frame_style =
    constant_style([] { return Style().display(Display::flex).border_box().left(0).top(0); });

constexpr auto popup_content_style =
    constant_style([] { return Style().grow().overflow(Overflow::scroll); });

Style popup_place_style(const std::optional<PopupPlace>& place) {
  if (!place) return Style().opacity(0).max_width(percent(100)).max_height(percent(100));
  const auto& [corner, least, most] = *place;
  return Style()
      .translate(corner.x, corner.y)
      .min_width(least.width)
      .min_height(least.height)
      .max_width(most.width)
      .max_height(most.height);
}

}  // namespace

Box popup(Box content, Prop<std::optional<geometry::Rect>> anchor, Placement placement,
          Focus focus) {
  // Otherwise a press on its padding would give the focus to something around it.
  if (focus != Focus::leave) detail::add_default(content.part(), "tabindex", "-1");
  const Box frame = layer(Box("div", content.style(popup_content_style)), focus);
  const auto bounds = bounds_of(frame);
  const auto window = window_size(frame);
  frame.style(popup_frame_style).style([=] {
    const auto& [own, beside, around] = std::tie(bounds(), anchor(), window());
    if (!own || !beside || !around) return popup_place_style(std::nullopt);
    return popup_place_style(place_popup({own->width, own->height}, *beside, *around, placement));
  });
  detail::delegate(frame.part(), content.part());
  return frame;
}

}  // namespace weft::ui
