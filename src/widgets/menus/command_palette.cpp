#include <weft/widgets/command_palette.hpp>

#include <weft/view/field.hpp>
#include <weft/view/regions.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/theme.hpp>

#include "../home_scope.hpp"
#include "command_parts.hpp"
#include "fuzzy.hpp"
#include "listbox.hpp"

namespace weft::ui {
namespace {

constexpr double palette_rows = 10.5;

constexpr auto palette_cover_style =
    constant_style([] { return Style().top(0).right(0).bottom(0).left(0); });

constexpr auto palette_panel_style = constant_style([] {
  return Style()
      .with(theme::popup)
      .position(Position::relative)
      .top(percent(14))
      .width(560)
      .max_width(percent(100))
      .max_height(percent(84))
      .radius(12)
      .overflow(Overflow::hidden);
});

constexpr auto palette_search_style = constant_style([] {
  return Style()
      .shrink(0)
      .gap(8)
      .padding(0, 15)
      .color(theme::muted)
      .border(1, theme::divider)
      .border_width(0, 0, 1, 0);
});

// It always has the focus, which its caret shows.
constexpr auto palette_input_style = constant_style([] {
  return theme::control()
      .grow()
      .min_width(0)
      .padding(12, 0)
      .border(0, transparent)
      .background(transparent)
      .color(theme::text)
      .font_size(16)
      .when_focused(Style().outline(0, transparent));
});

struct PaletteEntry {
  Command command;
  std::string text;

  friend bool operator==(const PaletteEntry&, const PaletteEntry&) = default;
};

std::vector<PaletteEntry> palette_entries(const Commands& commands) {
  std::vector<PaletteEntry> entries;
  for_each_runnable(commands, [&](const Command& each, const std::string& path) {
    entries.push_back({.command = each, .text = path + each->label()});
  });
  return entries;
}

class PaletteList final : public Listbox {
 public:
  PaletteList(const Commands& commands, Signal<bool> open, HomeScope home)
      : open_(open),
        home_(home),
        entries_(memo([commands] { return palette_entries(commands); })),
        order_(memo([entries = entries_, query = query_] {
          const std::vector<PaletteEntry>& all = entries();
          return FuzzyQuery(query()).rank(
              all.size(), [&](std::size_t at) { return std::string_view(all[at].text); });
        })) {}

  Box whole(Prop<std::string> label) const {
    effect([this] {
      query_();
      order_();
      go_to(0);
    });
    const auto found = memo([this] { return count() > 0; });
    const ElementRef search = element_ref();
    const Input input = Input("input").bind(query_).ref(search).attr("autocomplete", "off");
    controller(input, found)
        .label("Search")
        .attr("placeholder", "Type a command…")
        .aria("aria-autocomplete", "list")
        .autofocus()
        .on_key_down([this](const KeyEvent& key) { follow_key(key, true); })
        .on_key("Enter", [this] { active() ? choose(*active()) : void(); })
        .style(palette_input_style);
    const auto apology = [] {
      return text("No command matches").padding(24).text_align(TextAlign::center);
    };
    const Box panel = column({row({icon(icons::search), input}).style(palette_search_style),
                              when(found, [this] { return view("Results", palette_rows); }),
                              Box("div", when([found] { return !found(); }, apology))
                                  .role("status")
                                  .color(theme::muted)})
                          .style(palette_panel_style);

    const auto close = [this] { open_.set(false); };
    const Box scrim = Box("div")
                          .position(Position::absolute)
                          .style(palette_cover_style)
                          .background(theme::scrim)
                          .on_click(close);
    return layer(row({scrim, panel}), Focus::trap)
        .role("dialog")
        .aria("aria-modal", "true")
        .label(label)
        .on_key("Escape", close)
        .on_focus([search] { search.focus(); })
        .style(palette_cover_style)
        .align(Align::start)
        .justify(Justify::center)
        .padding(0, 16);
  }

 private:
  std::size_t count() const override { return order_().size(); }
  const PaletteEntry& entry(std::size_t index) const { return entries_()[order_()[index]]; }

  Box option(std::size_t index) const override {
    const auto own = memo([this, index] { return entry(index).command; });
    const auto lit = memo([this, index] { return active() == index; });
    const auto hint = [lit](const Command& now) {
      return shortcut_hint(now, [lit] { return lit() ? theme::surface : theme::muted; });
    };
    return Box("div", {match(own, [](const Command& now) { return command_mark(now); }),
                       marked_label([this, index] { return entry(index).text; }, query_, lit),
                       match(own, hint)})
        .aria("aria-checked", [own] { return aria_checked(own()); })
        .aria("aria-keyshortcuts", [own] { return aria_shortcut(own()); });
  }

  void choose(std::size_t index) const override {
    const Command chosen = entry(index).command;
    open_.set(false);
    home_.run([&] { run_command(chosen); });
  }

  Signal<bool> open_;
  HomeScope home_;
  Signal<std::string> query_ = signal("");
  Readable<std::vector<PaletteEntry>> entries_;
  Readable<std::vector<std::size_t>> order_;
};

}  // namespace

View command_palette(Prop<std::string> label, Signal<bool> open, Commands commands) {
  return when(open, [label, open, commands = std::move(commands), home = HomeScope()] {
    return detail::keep(PaletteList(commands, open, home)).whole(label);
  });
}

}  // namespace weft::ui
