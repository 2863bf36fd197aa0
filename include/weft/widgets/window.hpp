#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <utility>

#include <weft/reactive/memo.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/view/regions.hpp>

namespace weft::ui {

/// What `ui::window` returns.
class Window : public View {
 public:
  /// `content` must last as long as the current scope.
  Window(Prop<std::string> title, FunctionRef<View()> content);

  /// The size of its content when it opens, in pixels.
  Window size(int width, int height) const;

  /// Handles the user's request to close it. It stays open until the app stops showing it.
  template <std::invocable F>
  Window on_close(F action) const {
    const FunctionRef<void()> kept = detail::keep(std::move(action));
    settings_.update([&](Settings& settings) { settings.on_close = kept; });
    return *this;
  }

  /// For Weft's own use.
  struct Settings {
    /// What `size` and `on_close` were given.
    int width = 480;
    int height = 320;
    std::optional<FunctionRef<void()>> on_close;
  };

 private:
  Signal<Settings> settings_ = signal(Settings());
};

/// One more window on the desktop, and a floating panel elsewhere. Its content is a column.
///
///     when(open, [=] { return ui::window("About", about).on_close([=] { open.set(false); }); })
template <class F>
Window window(Prop<std::string> title, F content) {
  static_assert(detail::ViewFunction<F>,
                "weft: a window takes a function, such as [=] { return ui::text(\"Hi\"); }");
  return {title, detail::keep(std::move(content))};
}

}  // namespace weft::ui
