#pragma once

#include <string>

#include <weft/widgets/popup.hpp>

namespace weft::ui {

/// Describes `target` while it has the keyboard's focus, or once the pointer has rested on it for
/// half a second. The pointer can move onto the tooltip, and Escape hides it. An empty text shows
/// nothing. The result holds the target, and passes attributes and handlers on to it.
///
///     ui::tooltip(ui::icon_button("Save", ui::icons::save, save), "Saves a draft")
Box tooltip(Box target, Prop<std::string> text,
            Placement placement = {.side = Side::above, .align = Align::center, .gap = 6});

}  // namespace weft::ui
