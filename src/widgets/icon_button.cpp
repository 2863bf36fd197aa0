#include <weft/widgets/icon_button.hpp>

namespace weft::ui {
namespace {

constexpr auto icon_button_style = constant_style([] {
  return Style().display(Display::flex).align(Align::center).justify(Justify::center).padding(6);
});

}  // namespace

Button icon_button(Text label, Icon shape) {
  return Button(Box("button", icon(shape)).label(detail::require_label(label)))
      .quiet()
      .style(icon_button_style);
}

}  // namespace weft::ui
