#include <weft/widgets/menu_bar.hpp>

#include <algorithm>
#include <utility>

#include <weft/view/regions.hpp>
#include <weft/widgets/aria.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/theme.hpp>

#include "command_parts.hpp"
#include "menu_popup.hpp"

namespace weft::ui {
namespace {

constexpr auto menu_title_style = constant_style([] {
  return theme::control()
      .padding(4, 10)
      .radius(theme::radius - 2)
      .font_weight(500)
      .no_wrap()
      .cursor(Cursor::pointer)
      .unselectable()
      .when_hovered(Style().background(theme::wash))
      .when_focused(Style().outline(2, theme::accent, -2));
});

class MenuBar {
 public:
  explicit MenuBar(const Commands& menus)
      : titles_(memo([menus] {
          std::vector<Command> all = menus();
          std::erase_if(all, [](const Command& each) {
            return each->kind == CommandKind::separator || each->kind == CommandKind::group;
          });
          return all;
        })) {}

  Box view(Text label, Commands menus) {
    // A menu that is disabled or taken away while it is open must not come back open.
    effect([this] {
      if (trail_.is_open() && !has_menu(current())) trail_.close();
    });
    const Box bar = row(match(titles_, [this](const auto& all) { return titles_view(all); }))
                        .role("menubar")
                        .label(label)
                        .wrap()
                        .gap(2)
                        .on_key("F10", [this] { toggle_first(); }, {.anywhere = true});
    return bind_shortcuts(bar, std::move(menus), {.anywhere = true},
                          [this](const Command& found) { trail_.run(found); });
  }

 private:
  /// The title that is the bar's one stop for Tab, and whose menu is the one that may be open.
  std::size_t current() const { return wanted_() < titles_().size() ? wanted_() : 0; }

  bool has_menu(std::size_t index) const {
    if (index >= titles_().size()) return false;
    return titles_()[index]->kind == CommandKind::submenu && !titles_()[index]->disabled();
  }

  void focus_title(std::size_t index) const {
    trail_.close();
    wanted_.set(index);
    refs_[index].focus();
  }

  void open(std::size_t index, MenuStep::On entry) const {
    wanted_.set(index);
    trail_.open(entry);
  }

  void open_or_focus(std::size_t index) const {
    has_menu(index) ? open(index, MenuStep::On::first) : focus_title(index);
  }

  void toggle_first() {
    if (trail_.is_open()) return trail_.close();
    came_from_title_ = false;
    if (!titles_().empty()) open_or_focus(0);
  }

  std::optional<std::size_t> neighbour(const KeyEvent& key, std::size_t of) const {
    return item_for_key(key, Orientation::horizontal, {.count = titles_().size(), .current = of},
                        [](std::size_t /*index*/) { return true; });
  }

  void leave_menu(const KeyEvent& key) const {
    if (key.key == "Escape") {
      came_from_title_ ? focus_title(current()) : trail_.close();
    } else if (const auto next = neighbour(key, current())) {
      open_or_focus(*next);
    }
  }

  void press(std::size_t index) {
    const Command title = titles_()[index];
    const bool was_open = trail_.is_open() && current() == index;
    trail_.close();
    came_from_title_ = false;
    if (was_open || title->disabled()) return;
    has_menu(index) ? open(index, MenuStep::On::menu) : trail_.run(title);
  }

  void follow_key(const KeyEvent& key, std::size_t index) {
    if (const auto next = neighbour(key, index)) {
      focus_title(*next);
    } else if (has_menu(index) && trail_.open_by(key)) {
      wanted_.set(index);
      came_from_title_ = true;
    } else if (key.key == "Enter" || key.key == " ") {
      key.prevent_default();
      press(index);
    }
  }

  View title_view(const Command& title, std::size_t index) {
    const auto shown =
        memo([this, index] { return trail_.is_open() && current() == index && has_menu(index); });
    const auto sweep = [this, index](const PointerEvent& pointer) {
      // A finger that moves is about to click.
      if (pointer.buttons == 0 && trail_.is_open() && current() != index && has_menu(index)) {
        open(index, MenuStep::On::menu);
      }
    };
    const Box item =
        Box("div", title->label)
            .role("menuitem")
            .ref(refs_[index])
            .tab_index([this, index] { return current() == index ? 0 : -1; })
            .aria("aria-disabled", [title] { return true_or_absent(title->disabled()); })
            .on_key_down([this, index](const KeyEvent& key) { follow_key(key, index); })
            // The focus stays in the user's work, so that the menu gives it back there.
            .on(events::pointer_down, [] {}, {.prevent_default = true})
            .on(events::pointer_move, sweep)
            .on_focus([this] { on_title_ = true; })
            .on_blur([this] { on_title_ = trail_.is_open(); })
            .on_click([this, index] { press(index); })
            .style(menu_title_style)
            .style([shown, title] {
              return Style()
                  .background(shown() ? theme::wash : transparent)
                  .opacity(title->disabled() ? 0.5 : 1);
            });
    if (title->kind != CommandKind::submenu) return item;

    const std::string id = unique_id();
    item.id(id).aria("aria-haspopup", "menu").aria("aria-expanded", shown);
    const MenuOpener opener{
        .trail = trail_,
        .anchor = bounds_of(item, shown),
        .leave = detail::keep([this](const KeyEvent& key) { leave_menu(key); })};
    const View menu = when(shown, [title, opener, id] {
      return menu_popup(title->children, opener).aria("aria-labelledby", id);
    });
    return dismissible(Box("div", {item, menu}).role("none"), shown,
                       detail::keep([this] { trail_.close(); }));
  }

  View titles_view(const std::vector<Command>& titles) {
    refs_.clear();
    std::vector<View> views;
    for (const Command& title : titles) {
      refs_.push_back(element_ref());
      views.push_back(title_view(title, views.size()));
    }
    // The title that had the focus, or that a menu would give it back to, has just gone.
    effect([this, owed = on_title_ && !titles.empty()]() mutable {
      if (trail_.is_open()) return;
      on_title_ = false;
      if (std::exchange(owed, false)) refs_[untrack([this] { return current(); })].focus();
    });
    return views;
  }

  Readable<std::vector<Command>> titles_;
  MenuTrail trail_;
  Signal<std::size_t> wanted_ = signal<std::size_t>();
  std::vector<ElementRef> refs_;
  /// A title has the focus, or has lent it to a menu.
  bool on_title_ = false;
  /// If not, Escape gives the focus back to wherever the menu took it from.
  bool came_from_title_ = false;
};

}  // namespace

Box menu_bar(Text label, Commands menus) {
  MenuBar& bar = detail::keep(MenuBar(menus));
  return bar.view(detail::require_label(label), std::move(menus));
}

}  // namespace weft::ui
