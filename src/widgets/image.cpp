#include <weft/widgets/image.hpp>

namespace weft::ui {
namespace {

constexpr auto image_style = constant_style(
    [] { return Style().border_box().display(Display::flex).shrink(0).max_width(percent(100)); });

}  // namespace

Box image(Text alt, Text src) {
  // A browser's own dragging of the picture would cancel the app's.
  return Box("img").attr("alt", alt).attr("src", src).attr("draggable", "false").style(image_style);
}

}  // namespace weft::ui
