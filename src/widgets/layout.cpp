#include <weft/widgets/layout.hpp>

#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

constexpr Style box(Display display) { return Style().border_box().display(display).min_width(0); }

constexpr auto row_style = constant_style([] { return box(Display::flex).align(Align::center); });
constexpr auto column_style =
    constant_style([] { return box(Display::flex).direction(Direction::column); });
constexpr auto grid_style = constant_style([] { return box(Display::grid); });
constexpr auto page_style = constant_style([] {
  return Style()
      .with(column_style)
      .align(Align::center)
      .min_height(percent(100))
      .padding(48, 16)
      .background(theme::backdrop)
      .color(theme::text);
});

}  // namespace

Box row(View children) { return Box("div", children).style(row_style); }

Box column(View children) { return Box("div", children).style(column_style); }

Box grid(std::initializer_list<Length> columns, View children) {
  return Box("div", children).style(grid_style).columns(columns);
}

Box form(View children) {
  // With no handler of the app's, the browser would still leave the page.
  return Box("form", children).style(column_style).on_submit([] {});
}

Box page(View children) { return Box("main", children).style(page_style); }

}  // namespace weft::ui
