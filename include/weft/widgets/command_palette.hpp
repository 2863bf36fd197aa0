#pragma once

#include <string>

#include <weft/widgets/command.hpp>

namespace weft::ui {

/// While `open` holds, a modal list of these commands and all within them, which typing narrows and
/// ranks. It leaves out those that are disabled, and clears `open` when it is done.
///
///     ui::command_palette("Commands", open, {ui::command("Save", save)})
View command_palette(Prop<std::string> label, Signal<bool> open, Commands commands);

}  // namespace weft::ui
