#include <weft/widgets/command.hpp>

#include "command_parts.hpp"

namespace weft::ui {
namespace {

Command edited_command(const Command& command, FunctionRef<void(CommandFacts&)> edit) {
  CommandFacts facts = *command.operator->();
  edit(facts);
  return Command(std::move(facts));
}

}  // namespace

Command::Command(CommandFacts facts) : facts_(std::make_shared<CommandFacts>(std::move(facts))) {}

Command Command::icon(Icon shape) const {
  return edited_command(*this, [&](CommandFacts& facts) { facts.icon = shape; });
}

Command Command::shortcut(Shortcut keys) const {
  return edited_command(*this, [&](CommandFacts& facts) { facts.shortcut = keys; });
}

Command Command::disabled(Varying<bool> flag) const {
  return edited_command(*this, [&](CommandFacts& facts) { facts.disabled = std::move(flag); });
}

Command Command::checked(Varying<bool> state) const {
  return edited_command(*this, [&](CommandFacts& facts) {
    if (facts.kind == CommandKind::action) facts.kind = CommandKind::checkbox;
    facts.checked = std::move(state);
  });
}

Command Command::danger() const {
  return edited_command(*this, [](CommandFacts& facts) { facts.danger = true; });
}

Command command(Varying<std::string> label, std::function<void()> action) {
  return Command({.label = std::move(label), .action = std::move(action)});
}

Command check_command(Varying<std::string> label, Signal<bool> state) {
  return command(std::move(label), [state] { state.set(!state.peek()); }).checked(state);
}

Command submenu(Varying<std::string> label, Commands commands) {
  return Command(
      {.kind = CommandKind::submenu, .label = std::move(label), .children = std::move(commands)});
}

Command menu_separator() { return Command({.kind = CommandKind::separator}); }

Box accelerators(Box box, Commands commands, Listen how) {
  return bind_shortcuts(box, std::move(commands), how, run_command);
}

}  // namespace weft::ui

namespace weft::detail {

ui::Command radio_command(std::string label, bool disabled, ui::Varying<bool> chosen,
                          std::function<void()> choose) {
  return ui::Command({.kind = ui::CommandKind::radio,
                      .label = std::move(label),
                      .action = std::move(choose),
                      .disabled = disabled,
                      .checked = std::move(chosen)});
}

ui::Command command_group(ui::Varying<std::string> label, std::vector<ui::Command> radios) {
  return ui::Command(
      {.kind = ui::CommandKind::group, .label = std::move(label), .children = std::move(radios)});
}

}  // namespace weft::detail
