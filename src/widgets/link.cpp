#include <weft/widgets/link.hpp>

#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

constexpr auto link_style = constant_style([] {
  return theme::control()
      .radius(3)
      .color(theme::accent)
      .decoration(Decoration::underline)
      .when_hovered(Style().color(theme::accent_strong));
});

constexpr auto member_style = constant_style([] {
  return Style()
      .padding(4, 10)
      .radius(theme::radius)
      .color(theme::muted)
      .font_weight(500)
      .decoration(Decoration::none)
      .when_hovered(Style().color(theme::text).background(theme::wash))
      .when_current(Style().color(theme::accent).background(theme::accent_wash));
});

}  // namespace

Link Link::current(Flag flag) const { return aria("aria-current", flag).style(member_style); }

Link link(Text label, Text url) {
  return Link(Box("a", detail::require_label(label)).attr("href", url).style(link_style));
}

}  // namespace weft::ui
