#pragma once

#include <string>

#include <weft/widgets/command.hpp>

namespace weft::ui {

/// Shows `target`, and a menu when that is right-clicked, or on Shift+F10 or the Menu key while the
/// focus is in it. The commands' shortcuts work there too. Of nested targets, the innermost wins.
///
///     ui::context_menu("Note", ui::text(title).tab_index(0), {ui::command("Edit", edit)})
View context_menu(Prop<std::string> label, Box target, Commands commands);

}  // namespace weft::ui
