#include <weft/widgets/icon.hpp>

namespace weft::ui {
namespace {

constexpr auto icon_style = constant_style(
    [] { return Style().width(em(1.15)).height(em(1.15)).shrink(0).ignore_pointer(); });

Box drawing_of(Icon shape) {
  const Box path = Box("path")
                       .attr("d", shape.path)
                       .attr("fill", "none")
                       .attr("stroke", "currentColor")
                       .attr("stroke-width", "2")
                       .attr("stroke-linecap", "round")
                       .attr("stroke-linejoin", "round");
  return Box("svg", path).attr("viewBox", "0 0 24 24").style(icon_style);
}

}  // namespace

Box icon(Icon shape) { return drawing_of(shape).aria("aria-hidden", "true"); }

Box icon(Icon shape, Text label) {
  return drawing_of(shape).role("img").label(detail::require_label(label));
}

}  // namespace weft::ui
