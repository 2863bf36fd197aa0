#include <weft/widgets/text_area.hpp>

#include "labelled_field.hpp"

namespace weft::ui {
namespace {

constexpr auto area_style = constant_style([] {
  return Style()
      .grow()
      .min_height(0)
      .overflow(Overflow::scroll)
      .pre_wrap()
      .break_words()
      .no_resize();
});

}  // namespace

TextField text_area(Text label, Signal<std::string> value, Label showing) {
  const Input area = Input("textarea").attr("rows", "4").style(area_style).bind(value);
  return TextField(labelled_field(label, area, showing).min_height(0));
}

}  // namespace weft::ui
