#include <weft/widgets/tabs.hpp>

#include <numeric>

#include <weft/view/each.hpp>
#include <weft/widgets/aria.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {
namespace {

constexpr auto tab_list_style = constant_style([] {
  return Style().shrink(0).wrap().gap(0, 4).border(1, theme::divider).border_width(0, 0, 1, 0);
});

// Its underline lies over the list's.
constexpr auto tab_style = constant_style([] {
  return theme::control()
      .max_width(percent(100))
      .margin(0, 0, -1, 0)
      .padding(7, 10)
      .radius(0)
      .border(2, transparent)
      .border_width(0, 0, 2, 0)
      .background(transparent)
      .color(theme::muted)
      .font_weight(500)
      .ellipsis()
      .cursor(Cursor::pointer)
      .unselectable()
      .when_hovered(Style().color(theme::text))
      .when_focused(Style().outline(2, theme::accent, -2).radius(6));
});

constexpr auto tab_panel_style = constant_style([] {
  return Style().grow().min_height(0).when_focused(Style().outline(2, theme::accent, 2).radius(4));
});

struct TabList {
  detail::Picker picker;
  std::string id = unique_id();
  Readable<std::optional<std::size_t>> stop;  ///< the tab that the Tab key reaches
  /// Asks that tab to take the focus.
  Signal<bool> focusing = signal(false);
  std::optional<std::size_t> focused;

  explicit TabList(const detail::Picker& choice) : picker(choice) {}

  std::size_t count() const { return picker.offers().size(); }
  bool enabled(std::size_t index) const {
    return index < count() && !picker.offers()[index].disabled;
  }
  std::string id_of(std::size_t index) const { return concat(id, "-", index); }

  std::optional<std::size_t> find_stop() const {
    if (const auto chosen = picker.chosen(); chosen && enabled(*chosen)) return chosen;
    for (std::size_t index = 0; index < count(); ++index) {
      if (enabled(index)) return index;
    }
    return std::nullopt;
  }

  void follow_key(const KeyEvent& key, std::size_t from) const {
    const auto to = item_for_key(key, Orientation::horizontal, {count(), from},
                                 [this](std::size_t index) { return enabled(index); });
    if (!to) return;
    picker.choose(*to);
    focusing.set(true);
  }

  /// Passes the focus on from a tab that has gone or been disabled.
  void rescue_focus() {
    picker.offers();
    if (!focused || enabled(*focused)) return;
    focused.reset();
    focusing.set(stop.peek().has_value());
  }
};

Box tab_button(TabList* list, std::size_t index) {
  const ElementRef element = element_ref();
  const auto chosen = [=] { return list->picker.chosen() == index; };
  effect([=] {
    if (!list->focusing() || list->stop() != index) return;
    list->focusing.set(false);
    element.focus();
  });
  return Box("button", [=] { return list->picker.offers()[index].label; })
      .attr("type", "button")
      .role("tab")
      .id(list->id_of(index))
      .aria("aria-selected", chosen)
      .aria("aria-controls", [=] { return chosen() ? list->id.c_str() : nullptr; })
      .attr("disabled", [=] { return !list->enabled(index); })
      .tab_index([=] { return list->stop() == index ? 0 : -1; })
      .ref(element)
      .on_click([=] { list->picker.choose(index); })
      .on_key_down([=](const KeyEvent& key) { list->follow_key(key, index); })
      .on_focus([=] { list->focused = index; })
      .on_blur([=] { list->focused.reset(); })
      .style(tab_style)
      .style([=] {
        return chosen() ? Style().color(theme::text).border_color(theme::accent) : Style();
      });
}

}  // namespace

Box tabs(Text label, std::vector<Section> sections) {
  return tabs(label, signal<std::size_t>(0), std::move(sections));
}

Box tabs(Text label, Signal<std::size_t> chosen, std::vector<Section> sections) {
  const std::vector<Section>* all = &detail::keep(std::move(sections));
  const auto options = [all] {
    std::vector<Option<std::size_t>> made;
    made.reserve(all->size());
    for (const Section& each : *all) made.push_back({made.size(), each.title(), each.disabled()});
    return made;
  };
  return tabs(label, chosen, options, [all](std::size_t index) { return (*all)[index].content(); });
}

}  // namespace weft::ui

weft::Box weft::detail::tabs(Text label, const Picker& picker, View panel) {
  using namespace ui;
  TabList* list = &keep(TabList(picker));
  list->stop = memo([list] { return list->find_stop(); });
  effect([list] { list->rescue_focus(); });
  const auto positions = [list] {
    std::vector<std::size_t> all(list->count());
    std::iota(all.begin(), all.end(), std::size_t{0});
    return all;
  };
  const auto chosen_id = [list]() -> std::optional<std::string> {
    return list->picker.chosen().transform([list](std::size_t at) { return list->id_of(at); });
  };
  const View buttons = each(
      positions, [](std::size_t index) { return index; },
      [list](Row<std::size_t> index) { return tab_button(list, index.peek()); });
  return column({
                    row(buttons).role("tablist").label(require_label(label)).style(tab_list_style),
                    column(panel)
                        .role("tabpanel")
                        .id(list->id)
                        .aria("aria-labelledby", chosen_id)
                        .hidden([list] { return !list->picker.chosen(); })
                        .tab_index("0")
                        .style(tab_panel_style),
                })
      .min_height(0)
      .gap(12);
}
