#include "listbox.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <weft/view/each.hpp>

#include "choice_row.hpp"
#include "fuzzy.hpp"

namespace weft::ui {
namespace {

/// Up to this many options are all mounted, and so give the list its width.
constexpr std::size_t longest_whole_listbox = 64;
/// Beyond each edge, since a browser scrolls ahead of its events.
constexpr double spare_listbox_rows = 4;
constexpr std::size_t listbox_page_rows = 10;
/// Half a row shows that there are more.
constexpr double dropdown_rows = 8.5;

constexpr auto dropdown_style = constant_style(
    [] { return Style().with(theme::popup).display(Display::flex).direction(Direction::column); });

constexpr auto listbox_style = constant_style([] {
  return Style()
      .border_box()
      .min_height(0)
      .padding(0, choice_row_inset)
      .overflow(Overflow::scroll)
      .outline(0, transparent)
      .no_scroll_anchor();
});

double listbox_row_top(std::size_t index) {
  return choice_row_inset + (static_cast<double>(index) * choice_row_height);
}

}  // namespace

/// The part of the list that is in view.
struct Listbox::Window {
  const Listbox& list;
  Signal<double> height;
  Signal<double> top = signal(0.0);
  ElementRef scroller = element_ref();

  double extent() const { return listbox_row_top(list.count()) + choice_row_inset; }
  double offset() const { return std::max(std::min(top(), extent() - height()), 0.0); }

  std::vector<std::size_t> mounted() const {
    std::size_t first = 0, end = list.count();
    if (end > longest_whole_listbox) {
      const auto row_at = [count = static_cast<double>(end)](double y, double more) {
        return static_cast<std::size_t>(std::clamp((y / choice_row_height) + more, 0.0, count));
      };
      first = row_at(offset(), -spare_listbox_rows);
      end = row_at(offset() + height(), spare_listbox_rows);
    }
    // `aria-activedescendant` needs its element, however far the wheel has left that behind.
    const auto active = list.active();
    std::vector<std::size_t> indices;
    if (active && *active < first) indices.push_back(*active);
    for (std::size_t index = first; index < end; ++index) indices.push_back(index);
    if (active && *active >= end) indices.push_back(*active);
    return indices;
  }

  void reveal(std::size_t index) const {
    const double highest = listbox_row_top(index) - choice_row_inset;
    const double lowest = std::ceil(listbox_row_top(index + 1) + choice_row_inset - height());
    top.set(std::min(std::max(offset(), lowest), highest));
    scroller.scroll_to(0, top());
  }
};

std::optional<std::size_t> Listbox::active() const {
  return active_() && *active_() < count() && enabled(*active_()) ? active_() : std::nullopt;
}

void Listbox::go_to(std::optional<std::size_t> index) const {
  active_.set(index);
  moved_.notify();
}

std::string Listbox::option_id(std::size_t index) const { return concat(id_, '-', index); }

Box Listbox::controller(Box field, Readable<bool> expanded) const {
  const auto descendant = [this, expanded] {
    return expanded() && active() ? std::optional(option_id(*active())) : std::nullopt;
  };
  return field.role("combobox")
      .aria("aria-expanded", expanded)
      .aria("aria-controls",
            [this, expanded] { return expanded() ? std::optional(id_) : std::nullopt; })
      .aria("aria-activedescendant", descendant);
}

bool Listbox::follow_key(const KeyEvent& key, bool wrap) const {
  const bool down = key.key == "ArrowDown" || key.key == "PageDown";
  if (key.composing || !(down || key.key == "ArrowUp" || key.key == "PageUp")) return false;
  const bool page = key.key.starts_with("Page");
  KeyEvent arrow = key;
  arrow.key = down ? "ArrowDown" : "ArrowUp";
  Items items{.count = count(), .current = active(), .wrap = wrap && !page};
  for (std::size_t step = 0; step < (page ? listbox_page_rows : 1); ++step) {
    const auto next = item_for_key(arrow, Orientation::vertical, items,
                                   [this](std::size_t index) { return enabled(index); });
    if (next) items.current = next;
  }
  go_to(items.current);
  return true;
}

View Listbox::option_view(std::size_t index, Readable<bool> windowed) const {
  const auto lit = memo([this, index] { return active() == index; });
  const auto look = [this, index, lit, windowed] {
    Style plain = choice_row_look(lit(), !enabled(index));
    if (!windowed()) return plain;
    return std::move(plain)
        .position(Position::absolute)
        .top(listbox_row_top(index))
        .left(0)
        .right(0);
  };
  return option(index)
      .role("option")
      .id(option_id(index))
      .aria("aria-posinset", index + 1)
      .aria("aria-setsize", [this] { return count(); })
      .aria("aria-selected", [this, index] { return selected(index); })
      .aria("aria-disabled", [this, index] { return true_or_absent(!enabled(index)); })
      .on(events::pointer_move, [this, index] { enabled(index) ? active_.set(index) : void(); })
      .on_click([this, index] { enabled(index) ? choose(index) : void(); })
      .style(choice_row_style)
      .style(look);
}

Box Listbox::view(Text label, double rows) const {
  const double tallest = choice_row_inset + (rows * choice_row_height);
  const Window& window = detail::keep(Window{.list = *this, .height = signal(tallest)});
  // A popup's height is known only once it has been placed, so this follows that too.
  effect([this, &window] {
    moved_.track();
    window.height();
    untrack([&] { window.reveal(active().value_or(0)); });
  });

  const auto windowed = memo([this] { return count() > longest_whole_listbox; });
  const View options = each(
      memo([&window] { return window.mounted(); }), [](std::size_t index) { return index; },
      [this, windowed](Row<std::size_t> index) { return option_view(index.peek(), windowed); });
  const Box content = Box("div", options)
                          .border_box()
                          .position(Position::relative)
                          .padding(choice_row_inset, 0)
                          .style([&window, windowed] {
                            return Style().height(window.extent()).min_width(windowed() ? 200 : 0);
                          });
  return Box("div", content)
      .role("listbox")
      .id(id_)
      .label(label)
      .tab_index(-1)
      .ref(window.scroller)
      .on_resize([&window](const ResizeEvent& size) { window.height.set(size.height); })
      .on(events::scroll, [&window](const ScrollEvent& to) { window.top.set(to.top); })
      // The focus stays where it is, and nothing around the list takes its clicks for its own.
      .on(events::pointer_down, [] {}, {.prevent_default = true, .stop = true})
      .on_click([] {}, {.stop = true})
      .style(listbox_style)
      .max_height(tallest);
}

View Listbox::dropdown(const char* label, Box field, Readable<bool> expanded) const {
  return when(expanded, [this, label, anchor = bounds_of(field, expanded)] {
    return popup(Box("div", view(label, dropdown_rows)).style(dropdown_style), anchor,
                 {.align = Align::stretch}, Focus::leave);
  });
}

View marked_label(Prop<std::string> text, Readable<std::string> query, Prop<bool> lit) {
  const auto runs = [=] { return FuzzyQuery(query()).runs(text()); };
  const auto ink = [lit] { return Style().color(lit() ? theme::surface : theme::accent); };
  const auto spans = [ink](const std::vector<FuzzyRun>& all) {
    std::vector<View> views;
    views.reserve(all.size());
    for (const auto& [piece, matched] : all) {
      views.push_back(matched ? Box("span", piece).font_weight(700).style(ink) : View(piece));
    }
    return View(views);
  };
  return Box("span", match(runs, spans)).style(choice_label_style);
}

}  // namespace weft::ui
