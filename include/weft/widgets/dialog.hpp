#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <utility>

#include <weft/reactive/memo.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/view/regions.hpp>

namespace weft::ui {

/// What `ui::dialog` returns.
class Dialog : public View {
 public:
  /// `content` must last as long as the current scope.
  Dialog(Prop<std::string> title, Prop<bool> open, FunctionRef<View()> content);

  /// The buttons at its foot, which stay in view while its content scrolls.
  template <class F>
  Dialog actions(F buttons) const {
    static_assert(
        detail::ViewFunction<F>,
        "weft: actions takes a function, such as [=] { return ui::submit_button(\"OK\"); }");
    return with(&Settings::actions, std::move(buttons));
  }

  /// Handles the user's request to close it: Escape, its Close button, or a click beside it.
  template <std::invocable F>
  Dialog on_close(F action) const {
    return with(&Settings::on_close, std::move(action));
  }

  /// Makes its content and actions one form, and handles that form's submission.
  template <std::invocable F>
  Dialog on_submit(F action) const {
    return with(&Settings::on_submit, std::move(action));
  }

  /// Makes it a question that must be answered. Screen readers read its content out, it has no
  /// Close button, and a click beside it does nothing.
  Dialog alert() const;

  /// Its width, where the window has room for that. It is 460 pixels otherwise.
  Dialog width(int pixels) const;

  /// For Weft's own use.
  struct Settings {
    /// What the setters were given.
    std::optional<FunctionRef<View()>> actions;
    std::optional<FunctionRef<void()>> on_close, on_submit;
    int width = 460;
    bool alert = false;
  };

 private:
  Dialog with(auto setting, auto function) const {
    auto& kept = detail::keep(std::move(function));
    settings_.update([&](Settings& settings) { (settings.*setting).emplace(kept); });
    return *this;
  }

  Signal<Settings> settings_ = signal(Settings());
};

/// A modal dialog, which shows `content()` while `open` holds. Given a signal, it closes itself;
/// given a lambda, only `on_close` can close it.
///
///     ui::dialog("About", open, [] { return ui::text("Notes 1.0"); })
template <class Open, class F>
Dialog dialog(Prop<std::string> title, Open open, F content) {
  static_assert(detail::ViewFunction<F>,
                "weft: a dialog takes a function, such as [=] { return ui::text(\"Hi\"); }");
  const Dialog made(title, open, detail::keep(std::move(content)));
  if constexpr (std::derived_from<Open, Signal<bool>>) made.on_close([open] { open.set(false); });
  return made;
}

}  // namespace weft::ui
