#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <weft/widgets/icon.hpp>
#include <weft/widgets/options.hpp>

namespace weft {
namespace detail {

struct CommandFacts;

}  // namespace detail

namespace ui {

/// A parameter that takes a value, or a signal or lambda that gives one. Unlike a `Prop`, it
/// belongs to no scope and caches nothing.
template <class T>
class Varying {
 public:
  template <class Source>
    requires std::is_invocable_r_v<T, Source&>
  Varying(Source source) : read_(std::move(source)) {}

  template <std::convertible_to<T> Value>
    requires(!std::invocable<Value&>)
  Varying(Value value) : value_(std::move(value)) {}

  /// Its value now.
  T operator()() const { return read_ ? read_() : value_; }

 private:
  T value_{};
  std::function<T()> read_;
};

/// Something that a user can do from a menu, a menu bar or a command palette. It is a value that
/// any number of those can share, and each setter returns a changed copy.
class Command {
 public:
  /// For Weft's own use.
  explicit Command(detail::CommandFacts facts);

  /// Drawn before its label.
  Command icon(Icon shape) const;
  /// Shown after its label. A menu bar, a context menu and `accelerators` also bind it.
  Command shortcut(Shortcut keys) const;
  /// While the flag holds, neither it nor anything in it can be run.
  Command disabled(Varying<bool> flag = true) const;
  /// Makes it a checkbox that shows this state, which its action is to change.
  Command checked(Varying<bool> state) const;
  /// Colours it as something that cannot be undone.
  Command danger() const;

  /// For Weft's own use.
  const detail::CommandFacts* operator->() const { return facts_.get(); }

  /// Whether one is a copy of the other.
  friend bool operator==(const Command&, const Command&) = default;

 private:
  std::shared_ptr<const detail::CommandFacts> facts_;
};

/// Commands in braces, or a vector, signal or lambda that gives them.
class Commands : public Varying<std::vector<Command>> {
 public:
  using Varying::Varying;
  Commands(std::initializer_list<Command> commands) : Varying(std::vector(commands)) {}
};

/// A command that calls `action`.
///
///     ui::command("Save", [=] { save(draft()); }).icon(ui::icons::save).shortcut("ctrl+s")
Command command(Varying<std::string> label, std::function<void()> action);

/// A command that shows a signal with a tick, and turns it on and off.
///
///     ui::check_command("Remember me", remember)
Command check_command(Varying<std::string> label, Signal<bool> state);

/// A menu within a menu, or one of a menu bar's.
///
///     ui::submenu("Export", {ui::command("As text", save), ui::command("As HTML", save)})
Command submenu(Varying<std::string> label, Commands commands);

/// A line between commands. One at an end of a menu, or after another, is left out.
Command menu_separator();

}  // namespace ui

namespace detail {

struct CommandFacts {
  enum class Kind : std::uint8_t { action, checkbox, radio, group, submenu, separator };

  Kind kind = Kind::action;
  ui::Varying<std::string> label = std::string();
  std::function<void()> action = {};
  ui::Commands children = {};
  ui::Varying<bool> disabled = false;
  ui::Varying<bool> checked = false;
  std::optional<Shortcut> shortcut = {};
  ui::Icon icon = {};
  bool danger = false;
};

ui::Command radio_command(std::string label, bool disabled, ui::Varying<bool> chosen,
                          std::function<void()> choose);
ui::Command command_group(ui::Varying<std::string> label, std::vector<ui::Command> radios);

}  // namespace detail

namespace ui {

/// A command for each option, under a heading. The one that has the signal's value is marked.
///
///     ui::radio_commands("Show", tab, {{Tab::inbox, "Inbox"}, {Tab::settings, "Settings"}})
template <class T>
Command radio_commands(Varying<std::string> label, Signal<T> value,
                       const std::type_identity_t<std::vector<Option<T>>>& options) {
  std::vector<Command> radios;
  radios.reserve(options.size());
  for (const Option<T>& option : options) {
    radios.push_back(detail::radio_command(
        option.label, option.disabled, [value, own = option.value] { return value() == own; },
        [value, own = option.value] { value.set(own); }));
  }
  return detail::command_group(std::move(label), std::move(radios));
}

/// Binds the shortcuts of these commands, and of all within them, as `Box::on_key` would.
///
///     ui::accelerators(ui::column(), {ui::command("Save", save).shortcut("ctrl+s")})
Box accelerators(Box box, Commands commands, Listen how = {});

}  // namespace ui
}  // namespace weft
