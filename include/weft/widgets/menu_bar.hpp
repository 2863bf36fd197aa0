#pragma once

#include <weft/widgets/command.hpp>

namespace weft::ui {

/// A row of menus, each a `submenu`. Their commands' shortcuts work wherever the focus is, and F10
/// opens the first.
///
///     ui::menu_bar("Notes", {ui::submenu("File", {ui::command("Save", save).shortcut("ctrl+s")})})
Box menu_bar(Text label, Commands menus);

}  // namespace weft::ui
