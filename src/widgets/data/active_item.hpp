#pragma once

#include <optional>
#include <string>

#include <weft/reactive/memo.hpp>
#include <weft/widgets/theme.hpp>

#include <weft/view/box.hpp>

/// A tree or a table keeps the focus itself, since its rows come and go, and names the item that
/// the keyboard is on. So that item has no `when_focused` state, and is given its ring by these.
namespace weft::detail {

/// Makes `widget` name the element with this id, which is empty while that is not mounted. `ringed`
/// is set while the widget has the focus and the keyboard was used last.
inline Box with_active_item(Box widget, Readable<std::optional<std::string>> id,
                            Signal<bool> ringed) {
  bool& pressed = keep(false);
  const auto ring = [ringed] { ringed.set(true); };
  const auto unring = [ringed, &pressed](bool by_pointer) {
    pressed = by_pointer;
    ringed.set(false);
  };
  return widget.aria("aria-activedescendant", id)
      .on(events::pointer_down, [unring] { unring(true); }, {.capture = true})
      .on_blur([unring] { unring(false); })
      .on_focus([ringed, &pressed] { ringed.set(!pressed); })
      .on_key_down(ring, {.self = true})
      .style([id, ringed] {
        const bool on_an_item = id() && ringed();
        return Style().when_focused(Style().outline(on_an_item ? 0 : 2, ui::theme::accent, -2));
      });
}

inline Style active_item_style(bool ringed) {
  return ringed ? Style().outline(2, ui::theme::accent, -2) : Style();
}

inline Style selectable_row_style(bool selected) {
  return selected ? Style().background(ui::theme::accent_wash)
                  : Style().when_hovered(Style().background(ui::theme::wash));
}

}  // namespace weft::detail
