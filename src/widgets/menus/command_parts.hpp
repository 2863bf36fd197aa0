#pragma once

#include <functional>
#include <optional>
#include <string>

#include <weft/widgets/command.hpp>

/// What menus and the palette both do with commands.
namespace weft::ui {

using detail::CommandFacts;
using CommandKind = CommandFacts::Kind;

/// Calls `visit` for each command that can be run now, with the labels of the submenus and groups
/// around it, as in "View: Sort by: ".
void for_each_runnable(const Commands& commands,
                       FunctionRef<void(const Command&, const std::string& path)> visit);

void run_command(const Command& command);

/// `accelerators`, which gives each command to `run`.
Box bind_shortcuts(Box box, Commands commands, Listen how, std::function<void(const Command&)> run);

/// As a user reads it: "Ctrl+Shift+P".
std::string shortcut_label(Shortcut shortcut);
/// For `aria-keyshortcuts`: "Control+Shift+P".
std::optional<std::string> aria_shortcut(const Command& command);
/// For `aria-checked`.
std::optional<bool> aria_checked(const Command& command);

/// A command's tick, or else its icon, or else as much space.
View command_mark(const Command& command);
/// Its shortcut, if it has one, for the eye alone.
View shortcut_hint(const Command& command, Prop<Color> color);

}  // namespace weft::ui
