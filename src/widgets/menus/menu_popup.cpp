#include "menu_popup.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <weft/services/timers.hpp>
#include <weft/view/regions.hpp>
#include <weft/widgets/aria.hpp>

#include "choice_row.hpp"
#include "command_parts.hpp"

namespace weft::ui {
namespace {

/// A pointer that is on its way to a submenu may cross other items for this long.
constexpr int submenu_grace_ms = 200;

constexpr auto menu_panel_style = constant_style([] {
  return Style()
      .with(theme::popup)
      .min_width(200)
      .max_width(480)
      .padding(choice_row_inset)
      .outline(0, transparent);
});

constexpr auto menu_separator_style = constant_style([] {
  return Style()
      .margin(choice_row_inset, -choice_row_inset)
      .border(1, theme::divider)
      .border_width(1, 0, 0, 0);
});

constexpr auto menu_heading_style = constant_style([] {
  return Style()
      .padding(4, 10, 2, 10)
      .font_size(13)
      .font_weight(500)
      .color(theme::muted)
      .ellipsis()
      .unselectable();
});

bool is_menu_item(const Command& row) {
  return row->kind != CommandKind::separator && row->kind != CommandKind::group;
}

bool opens_submenu(const Command& row) {
  return row->kind == CommandKind::submenu && !row->disabled();
}

/// A menu's rows from top to bottom. A group is its heading, and then its radio items.
std::vector<Command> menu_rows(const Commands& commands) {
  std::vector<Command> rows;
  const auto ends_in_line = [&] { return rows.back()->kind == CommandKind::separator; };
  for (const Command& each : commands()) {
    if (each->kind == CommandKind::separator && (rows.empty() || ends_in_line())) continue;
    rows.push_back(each);
    if (each->kind != CommandKind::group) continue;
    for (const Command& radio : each->children()) {
      rows.push_back(each->disabled() ? radio.disabled() : radio);
    }
  }
  if (!rows.empty() && ends_in_line()) rows.pop_back();
  return rows;
}

std::optional<std::size_t> menu_row_for(const MenuStep& step, const std::vector<Command>& rows) {
  using On = MenuStep::On;
  if (step.on == On::menu) return std::nullopt;
  const auto suits = [&](std::size_t at) {
    return is_menu_item(rows[at]) && (step.on != On::item || rows[at]->label() == step.label);
  };
  if (step.on == On::item && step.index < rows.size() && suits(step.index)) return step.index;
  for (std::size_t tried = 0; tried < rows.size(); ++tried) {
    const std::size_t at = step.on == On::last ? rows.size() - 1 - tried : tried;
    if (suits(at)) return at;
  }
  return std::nullopt;
}

/// Keys that mean something to the app as a whole, or that move the focus on.
bool passes_through_menu(const KeyEvent& key) {
  const bool function_key = key.key.size() > 1 && key.key[0] == 'F';
  return key.ctrl || key.alt || key.meta || function_key || key.key == "Tab";
}

/// One of the open menus. The outermost has a depth of zero.
class MenuLevel {
 public:
  static Box panel(const Commands& commands, const MenuOpener& opener, std::size_t depth) {
    return detail::keep(MenuLevel(commands, opener, depth)).view();
  }

 private:
  MenuLevel(const Commands& commands, const MenuOpener& opener, std::size_t depth)
      : opener_(opener),
        trail_(opener.trail),
        depth_(depth),
        rows_(memo([commands] { return menu_rows(commands); })),
        current_(memo([steps = trail_.steps, rows = rows_, depth] {
          return steps().size() > depth ? menu_row_for(steps()[depth], rows()) : std::nullopt;
        })) {}

  bool on_submenu() const { return current_() && opens_submenu(rows_()[*current_()]); }
  bool entered_submenu() const { return trail_.steps().size() > depth_ + 1 && on_submenu(); }
  bool shows_submenu() const { return entered_submenu() || (trail_.peeking() && on_submenu()); }
  bool has_focus() const { return trail_.steps().size() > depth_ && !entered_submenu(); }

  void go_to(std::size_t index, bool peek = false) const {
    crossing_.set({});
    if (index >= rows_().size()) return;
    trail_.go(depth_, {.on = MenuStep::On::item, .index = index, .label = rows_()[index]->label()},
              peek);
  }

  void point_at(std::size_t index) const {
    if (current_() != index && shows_submenu()) {
      crossing_.set(index);
    } else {
      go_to(index, true);
    }
  }

  void activate(std::size_t index, MenuStep::On entry) const {
    const Command item = rows_()[index];
    if (item->disabled()) return;
    if (item->kind == CommandKind::submenu) {
      go_to(index);
      trail_.go(depth_ + 1, {.on = entry});
    } else {
      trail_.run(item);
    }
  }

  void follow_key(const KeyEvent& key) {
    if (!has_focus()) return;
    if (key.key == "Tab") trail_.close();
    if (passes_through_menu(key)) return;
    key.prevent_default();
    key.stop_propagation();

    const std::vector<Command>& rows = rows_();
    const Items items{.count = rows.size(), .current = current_()};
    const auto is_item = [&](std::size_t at) { return is_menu_item(rows[at]); };
    const auto label = [&](std::size_t at) { return is_item(at) ? rows[at]->label() : ""; };
    const bool back = key.key == "ArrowLeft" || key.key == "Escape";
    const bool presses = (key.key == "Enter" || key.key == " ") && !key.repeat;
    if (const auto next = item_for_key(key, Orientation::vertical, items, is_item)) {
      go_to(*next);
    } else if (back && depth_ > 0) {
      trail_.go(depth_ - 1, trail_.steps()[depth_ - 1]);
    } else if (back || (key.key == "ArrowRight" && !on_submenu())) {
      opener_.leave(key);
    } else if (const auto named = typeahead_.find(key, items, label)) {
      go_to(*named);
    } else if (key.key == "ArrowRight" || (presses && items.current)) {
      activate(*items.current, MenuStep::On::first);
    }
  }

  View item_view(const Command& item, std::size_t index, bool marked, ElementRef ref) const {
    const bool parent = item->kind == CommandKind::submenu;
    const auto lit = memo([this, index] { return current_() == index && has_focus(); });
    const auto open = memo([this, index] { return current_() == index && shows_submenu(); });
    const auto hint_color = [=] {
      return lit() && !item->disabled() ? theme::surface : theme::muted;
    };
    const auto look = [=] {
      const Style plain = choice_row_look(lit(), item->disabled(), item->danger);
      return open() && !lit() ? Style(plain).background(theme::accent_wash) : plain;
    };
    const char* role = item->kind == CommandKind::checkbox ? "menuitemcheckbox"
                       : item->kind == CommandKind::radio  ? "menuitemradio"
                                                           : "menuitem";
    const Box box = Box("div", {marked ? command_mark(item) : View(),
                                Box("span", item->label).style(choice_label_style),
                                parent ? icon(icons::chevron_right).margin(0, -4, 0, 0)
                                       : shortcut_hint(item, hint_color)})
                        .role(role)
                        .tab_index(-1)
                        .ref(ref)
                        .aria("aria-disabled", [item] { return true_or_absent(item->disabled()); })
                        .aria("aria-checked", [item] { return aria_checked(item); })
                        .aria("aria-keyshortcuts", aria_shortcut(item))
                        .on(events::pointer_move, [this, index] { point_at(index); })
                        .on(events::pointer_leave, [this] { crossing_.set({}); })
                        .on_click([this, index] { activate(index, MenuStep::On::menu); })
                        // A screen reader can move the focus by itself.
                        .on_key_down([this, index, lit] { lit() ? void() : go_to(index); })
                        .style(choice_row_style)
                        .style(look);
    return parent ? View{box, submenu_view(item, box, open)} : View(box);
  }

  View submenu_view(const Command& item, Box box, Readable<bool> open) const {
    const std::string id = unique_id();
    box.id(id).aria("aria-haspopup", "menu").aria("aria-expanded", open);
    // Its first item is level with this one.
    const auto anchor = [bounds = bounds_of(box, open)] {
      return bounds().transform([](geometry::Rect at) { return at.grown(choice_row_inset + 1); });
    };
    return when(open, [this, item, id, anchor] {
      const Box submenu = panel(item->children, opener_, depth_ + 1).aria("aria-labelledby", id);
      return popup(submenu, anchor, {.side = Side::right, .gap = -2}, Focus::leave);
    });
  }

  View rows_view(const std::vector<Command>& rows) const {
    const bool marked = std::ranges::any_of(rows, [](const Command& row) {
      return row->icon.path || row->kind == CommandKind::checkbox ||
             row->kind == CommandKind::radio;
    });
    std::vector<ElementRef> refs(rows.size());
    const auto item_at = [&](std::size_t at) {
      return item_view(rows[at], at, marked, refs[at] = element_ref());
    };
    std::vector<View> views;
    for (std::size_t at = 0; at < rows.size();) {
      const Command& row = rows[at++];
      if (row->kind == CommandKind::separator) {
        views.push_back(Box("div").role("separator").style(menu_separator_style));
      } else if (row->kind == CommandKind::group) {
        std::vector<View> group{
            Box("div", row->label).aria("aria-hidden", "true").style(menu_heading_style)};
        while (at < rows.size() && rows[at]->kind == CommandKind::radio) {
          group.push_back(item_at(at++));
        }
        views.push_back(Box("div", group).role("group").label(row->label));
      } else {
        views.push_back(item_at(at - 1));
      }
    }
    effect([this, refs = std::move(refs)] {
      if (!has_focus()) return;
      if (!current_()) return panel_.focus();
      refs[*current_()].focus();
      // If the commands change, the user stays on this one, not on whichever is then first.
      if (trail_.steps()[depth_].on != MenuStep::On::item) go_to(*current_());
    });
    return views;
  }

  Box view() {
    effect([this] {
      if (const auto index = crossing_()) {
        after(submenu_grace_ms, [this, index] { go_to(*index, true); });
      }
    });
    // It is written inside what opened it, which must not take its clicks for its own.
    return Box("div", match(rows_, [this](const auto& rows) { return rows_view(rows); }))
        .role("menu")
        .tab_index(-1)
        .ref(panel_)
        .on_key_down([this](const KeyEvent& key) { follow_key(key); })
        .on_click([] {}, {.stop = true})
        .on_double_click([] {}, {.stop = true})
        .on(events::pointer_down, [] {}, {.stop = true})
        .on(events::context_menu, [] {}, {.prevent_default = true, .stop = true})
        .style(menu_panel_style);
  }

  MenuOpener opener_;
  MenuTrail trail_;
  std::size_t depth_;
  Readable<std::vector<Command>> rows_;
  Readable<std::optional<std::size_t>> current_;
  /// The item that the pointer is on while another's submenu is shown.
  Signal<std::optional<std::size_t>> crossing_ = signal<std::optional<std::size_t>>();
  ElementRef panel_ = element_ref();
  Typeahead typeahead_;
};

}  // namespace

void MenuTrail::run(const Command& command) const {
  close();
  home.run([&] { run_command(command); });
}

void MenuTrail::go(std::size_t depth, MenuStep step, bool peek) const {
  std::vector<MenuStep> next = steps.peek();
  next.resize(depth);
  next.push_back(std::move(step));
  steps.set(std::move(next));
  peeking.set(peek);
}

bool MenuTrail::open_by(const KeyEvent& key) const {
  const bool up = key.key == "ArrowUp";
  const bool opens = up || key.key == "ArrowDown" || key.key == "Enter" || key.key == " ";
  if (!opens || key.ctrl || key.meta) return false;
  key.prevent_default();
  key.stop_propagation();
  open(up ? MenuStep::On::last : MenuStep::On::first);
  return true;
}

Box menu_popup(const Commands& commands, const MenuOpener& opener) {
  // It takes the focus in the commit that shows it. Otherwise, if it replaces another menu, the
  // focus would first go back to where that one found it.
  return popup(MenuLevel::panel(commands, opener, 0).autofocus(), opener.anchor, opener.placement);
}

}  // namespace weft::ui
