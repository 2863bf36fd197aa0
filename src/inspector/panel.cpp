#include <algorithm>

#include <weft/view/regions.hpp>
#include <weft/widgets/icon_button.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/split_pane.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/theme.hpp>
#include <weft/widgets/tree.hpp>

#include "details.hpp"

namespace weft::inspector {
namespace {

namespace theme = ui::theme;

constexpr ui::Icon pick_icon{"M10 20H4V4h16v6M11 11l10 4-4.5 1.5L15 21z"};
/// One frame at 60 Hz.
constexpr double frame_budget_ms = 1000.0 / 60;

std::vector<ui::TreeItem<Id>> items_in(const std::vector<Family>& families, Id parent) {
  std::vector<ui::TreeItem<Id>> items;
  const auto family = std::ranges::find(families, parent, &Family::parent);
  if (family == families.end()) return items;
  for (const auto& [id, tag, role, words, branch] : family->children) {
    items.push_back({id, words.empty() ? tag : concat(tag, " “", words, "”"), branch, {}, role});
  }
  return items;
}

View element_tree(Model model) {
  const Readable<std::vector<Family>> families = model.reading[&Reading::families];
  const auto children = [=](Id parent) { return items_in(families(), parent); };
  return ui::tree(
             "Elements", model.chosen, [=] { return children(0); }, children)
      .expanded(model.expanded)
      .grow()
      .basis(0)
      .border(0, transparent)
      .radius(0)
      .font_size(13);
}

/// A bar for each time. The tallest fills the chart.
View time_chart(Readable<std::vector<double>> times, const char* timed) {
  constexpr double height = 20;
  const auto worst = memo([=] { return times().empty() ? 0 : std::ranges::max(times()); });
  std::vector<View> bars;
  bars.reserve(times_kept);
  for (std::size_t age = times_kept; age > 0; --age) {
    bars.push_back(Box("div").width(2).shrink(0).style([=] {
      const double time = age <= times().size() ? times()[times().size() - age] : 0;
      const Color color = time > frame_budget_ms ? theme::danger : theme::accent;
      return Style()
          .height(time > 0 ? std::max(height * time / worst(), 2.0) : 1)
          .background(time > 0 ? color : theme::edge);
    }));
  }
  const auto summary = [=] {
    if (times().empty()) return concat("No ", timed, " yet");
    return concat("Last ", timed, ' ', fixed(times().back(), 1), " ms, worst ", fixed(worst(), 1));
  };
  return {ui::text(summary).color(theme::muted).font_size(12).ellipsis(),
          ui::row(bars).align(Align::end).height(height).gap(1).shrink(0).margin(0, 4)};
}

View top_bar(Model model, const char* timed, View tools) {
  const Signal<bool> picking = model.picking;
  const Box pick = ui::icon_button("Pick an element", pick_icon, [=] { picking.set(!picking()); })
                       .aria("aria-pressed", picking)
                       .style([=] {
                         return picking()
                                    ? Style().color(theme::accent).background(theme::accent_wash)
                                    : Style();
                       });
  return ui::row({pick, ui::text("Inspector").font_weight(600).grow(),
                  time_chart(model.reading[&Reading::times], timed), tools})
      .shrink(0)
      .gap(6)
      .padding(4, 8)
      .background(theme::backdrop)
      .border(1, theme::divider)
      .border_width(0, 0, 1, 0);
}

}  // namespace

void Model::reveal(const std::vector<Id>& path) const {
  if (path.empty()) return;
  std::vector<Id> open = expanded.peek();
  for (std::size_t at = 1; at < path.size(); ++at) {
    if (std::ranges::find(open, path[at]) == open.end()) open.push_back(path[at]);
  }
  expanded.set(std::move(open));
  chosen.set(path.front());
}

Box panel(Model model, const char* timed, View tools) {
  const Box panes = ui::split_pane("Elements", signal(0.45), element_tree(model),
                                   details_view(model.reading[&Reading::details]),
                                   {.min_first = 160, .min_second = 240});
  return ui::column({top_bar(model, timed, tools), panes.grow().basis(0)})
      .font(Font::sans)
      .font_size(14)
      .line_height(1.5)
      .background(theme::surface)
      .color(theme::text);
}

Box outline(Model model) {
  const Readable<std::optional<Details>> details = model.reading[&Reading::details];
  const auto box = memo([=] { return details() ? details()->box : std::nullopt; });
  const auto place = [=] {
    const geometry::Rect rect = box().value_or(geometry::Rect());
    return Style().left(rect.x).top(rect.y).width(rect.width).height(rect.height);
  };
  return Box("div")
      .hidden([=] { return !box(); })
      .position(Position::fixed)
      .ignore_pointer()
      .background(rgb(0x2f81f7, 0.18))
      .outline(2, rgb(0x2f81f7))
      .style(place);
}

}  // namespace weft::inspector
