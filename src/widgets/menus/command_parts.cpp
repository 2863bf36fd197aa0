#include "command_parts.hpp"

#include <string_view>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/view/regions.hpp>

namespace weft::ui {
namespace {

/// A lambda can give a submenu that holds itself.
constexpr int deepest_submenu = 32;

constexpr Icon radio_mark{"M12 10a2 2 0 100 4 2 2 0 000-4zM12 11.5v1"};

constexpr auto command_mark_style =
    constant_style([] { return Style().display(Display::flex).width(em(1.15)).shrink(0); });

constexpr auto shortcut_hint_style =
    constant_style([] { return Style().shrink(0).padding(0, 0, 0, 16).font_size(13).no_wrap(); });

void visit_runnable(const Commands& commands, const std::string& path, int depth,
                    FunctionRef<void(const Command&, const std::string&)> visit) {
  if (depth > deepest_submenu) fail("out-of-range: submenus nest at most 32 deep");
  for (const Command& each : commands()) {
    if (each->kind == CommandKind::separator || each->disabled()) continue;
    if (each->kind == CommandKind::submenu || each->kind == CommandKind::group) {
      visit_runnable(each->children, concat(path, each->label(), ": "), depth + 1, visit);
    } else {
      visit(each, path);
    }
  }
}

std::string spelled_shortcut(Shortcut shortcut, std::string_view control, std::string_view key) {
  std::string text = concat(shortcut.needs(protocol::control_key) ? control : "",
                            shortcut.needs(protocol::alt_key) ? "Alt+" : "",
                            shortcut.needs(protocol::shift_key) ? "Shift+" : "",
                            shortcut.needs(protocol::meta_key) ? "Meta+" : "", key);
  char& initial = text[text.size() - key.size()];
  if (initial >= 'a' && initial <= 'z') initial = static_cast<char>(initial - 'a' + 'A');
  return text;
}

}  // namespace

void for_each_runnable(const Commands& commands,
                       FunctionRef<void(const Command&, const std::string&)> visit) {
  visit_runnable(commands, "", 0, visit);
}

void run_command(const Command& command) {
  if (command->action) command->action();
}

Box bind_shortcuts(Box box, Commands commands, Listen how,
                   std::function<void(const Command&)> run) {
  auto run_match = [commands = std::move(commands), run = std::move(run)](detail::RawEvent event) {
    std::optional<Command> found;
    for_each_runnable(commands, [&](const Command& each, const std::string& /*path*/) {
      if (!found && each->shortcut && each->shortcut->matches(event.data)) found = each;
    });
    if (!found) return;
    event.outcome |=
        protocol::default_prevented | protocol::propagation_stopped | protocol::shortcut_matched;
    run(*found);
  };
  return box.on(EventType<detail::RawEvent>(events::key_down.name), std::move(run_match), how);
}

std::string shortcut_label(Shortcut shortcut) {
  std::string_view key = shortcut.key();
  if (key.starts_with("Arrow") && key.size() > 5) key.remove_prefix(5);
  return spelled_shortcut(shortcut, "Ctrl+", key == "Escape" ? "Esc" : key);
}

std::optional<std::string> aria_shortcut(const Command& command) {
  if (!command->shortcut) return std::nullopt;
  const std::string_view key = command->shortcut->key();
  return spelled_shortcut(*command->shortcut, "Control+", key == "+" ? "Plus" : key);
}

std::optional<bool> aria_checked(const Command& command) {
  const bool checkable =
      command->kind == CommandKind::checkbox || command->kind == CommandKind::radio;
  return checkable ? std::optional(command->checked()) : std::nullopt;
}

View command_mark(const Command& command) {
  const auto shape = [command] {
    if (!command->checked()) return command->icon;
    return command->kind == CommandKind::radio ? radio_mark : icons::check;
  };
  return Box("span", match(shape, [](Icon now) { return now.path ? icon(now) : View(); }))
      .style(command_mark_style);
}

View shortcut_hint(const Command& command, Prop<Color> color) {
  if (!command->shortcut) return {};
  return Box("span", shortcut_label(*command->shortcut))
      .aria("aria-hidden", "true")
      .style(shortcut_hint_style)
      .style([color] { return Style().color(color()); });
}

}  // namespace weft::ui
