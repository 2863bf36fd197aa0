#include <weft/widgets/accordion.hpp>

#include <weft/view/regions.hpp>
#include <weft/widgets/aria.hpp>
#include <weft/widgets/icon.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/motion.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

constexpr auto accordion_header_style = constant_style([] {
  return theme::control()
      .display(Display::flex)
      .align(Align::center)
      .justify(Justify::space_between)
      .gap(12)
      .width(percent(100))
      .padding(10, 4)
      .border(0, transparent)
      .background(transparent)
      .color(theme::text)
      .font_weight(500)
      .text_align(TextAlign::start)
      .cursor(Cursor::pointer)
      .unselectable()
      .when_hovered(Style().color(theme::accent))
      .when_focused(Style().outline(2, theme::accent, -2));
});

struct AccordionFold {
  Section section;
  Readable<bool> open;
  FunctionRef<void()> toggle;
  ElementRef header = element_ref();
};

using AccordionFolds = std::vector<AccordionFold>;

Box accordion_part(const AccordionFolds* folds, std::size_t index, int level) {
  const AccordionFold& fold = (*folds)[index];
  const Readable<bool> open = fold.open;
  const std::string header_id = unique_id();
  const std::string panel_id = unique_id();

  const auto move_focus = [=](const KeyEvent& key) {
    const auto to = item_for_key(key, Orientation::vertical, {folds->size(), index},
                                 [=](std::size_t at) { return !(*folds)[at].section.disabled(); });
    if (to) (*folds)[*to].header.focus();
  };
  const Readable<double> turn = tween([open] { return open() ? 180 : 0; });
  const Box chevron = icon(icons::chevron_down).color(theme::muted).style([turn] {
    return Style().rotate(turn());
  });
  const Box header = Box("button", {span(fold.section.title).min_width(0), chevron})
                         .attr("type", "button")
                         .id(header_id)
                         .aria("aria-expanded", open)
                         .aria("aria-controls", panel_id)
                         .attr("disabled", fold.section.disabled)
                         .ref(fold.header)
                         .on_click(fold.toggle)
                         .on_key_down(move_focus)
                         .style(accordion_header_style);
  const Box panel = column(when(open, fold.section.content))
                        .role("region")
                        .id(panel_id)
                        .aria("aria-labelledby", header_id)
                        .hidden([open] { return !open(); })
                        .padding(0, 4, 14, 4)
                        .gap(8);
  return column({heading(header, level).font_size(em(1)), panel})
      .border(1, theme::divider)
      .border_width(index == 0 ? 0 : 1, 0, 0, 0);
}

Box accordion_of(AccordionFolds made, int level) {
  const AccordionFolds* folds = &detail::keep(std::move(made));
  std::vector<View> parts(folds->size());
  for (std::size_t at = 0; at < parts.size(); ++at) parts[at] = accordion_part(folds, at, level);
  return column(parts);
}

}  // namespace

Box accordion(const std::vector<Section>& sections, int level) {
  AccordionFolds folds;
  for (const Section& section : sections) {
    const auto open = signal(false);
    folds.push_back({section, open, detail::keep([open] { open.set(!open()); })});
  }
  return accordion_of(std::move(folds), level);
}

Box accordion(Signal<std::optional<std::size_t>> open, const std::vector<Section>& sections,
              int level) {
  AccordionFolds folds;
  for (const Section& section : sections) {
    const std::optional<std::size_t> index = folds.size();
    const auto toggle = [=] { open.set(open() == index ? std::nullopt : index); };
    folds.push_back({section, memo([=] { return open() == index; }), detail::keep(toggle)});
  }
  return accordion_of(std::move(folds), level);
}

}  // namespace weft::ui
