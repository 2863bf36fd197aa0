#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <weft/widgets/command.hpp>
#include <weft/widgets/popup.hpp>

#include "../home_scope.hpp"

/// The open menu beneath a menu button, a context menu or a menu bar, with its submenus.
namespace weft::ui {

/// Where the user is in one menu.
struct MenuStep {
  enum class On : std::uint8_t { menu, first, last, item };

  On on = On::menu;
  std::size_t index = 0;
  std::string label = {};  ///< finds the item again if the commands change

  friend bool operator==(const MenuStep&, const MenuStep&) = default;
};

/// Where the user is in a menu and its submenus. The menus and the focus follow from this alone, so
/// they can be made afresh whenever the commands change. It is a handle.
struct MenuTrail {
  /// One for each menu that has been entered; none while they are closed.
  Signal<std::vector<MenuStep>> steps = signal<std::vector<MenuStep>>();
  /// The last step's submenu is shown too, since the pointer is on its item.
  Signal<bool> peeking = signal(false);
  HomeScope home;

  bool is_open() const { return !steps().empty(); }
  void open(MenuStep::On on) const { go(0, {.on = on}); }
  void close() const { steps.set({}); }
  /// Closes the menus, and runs a command.
  void run(const Command& command) const;
  /// Ends the trail with this step.
  void go(std::size_t depth, MenuStep step, bool peek = false) const;
  /// Opens it if the key is one that opens a menu from its button, and says whether it was.
  bool open_by(const KeyEvent& key) const;
};

struct MenuOpener {
  MenuTrail trail;
  Prop<std::optional<geometry::Rect>> anchor;
  Placement placement = {};
  /// Given Escape, and Left and Right where they lead to no submenu or parent. It must last as long
  /// as the current scope.
  FunctionRef<void(const KeyEvent&)> leave;
};

/// To be shown while the trail is open, and given a name.
Box menu_popup(const Commands& commands, const MenuOpener& opener);

}  // namespace weft::ui
