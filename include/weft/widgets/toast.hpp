#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <weft/reactive/signal.hpp>
#include <weft/services/duration.hpp>
#include <weft/view/box.hpp>
#include <weft/widgets/tone.hpp>

namespace weft::ui {

/// A short message that goes away by itself.
struct Toast {
  /// A button on it, which also dismisses it.
  struct Action {
    std::string label;          ///< without one, there is no button
    std::function<void()> run;  ///< what it captures must last as long as the toast
  };

  std::string text;           ///< what it says
  Tone tone = Tone::neutral;  ///< its icon. With `danger`, a screen reader says it at once
  Action action = {};         ///< such as Undo
  /// For how long it is shown, not counting while it is pointed at or holds the focus. With none,
  /// it stays until it is dismissed.
  std::optional<Duration> timeout = 5000;
};

/// Names a toast that was queued. No toast has the value zero.
enum class ToastId : std::uint64_t {};  // NOLINT(performance-enum-size)

/// A handle to a queue of toasts, which `ui::toasts` makes and `ui::toast_area` shows.
class Toasts {
 public:
  /// For Weft's own use.
  struct Queue {
    /// One that is shown or waiting.
    struct Entry {
      ToastId id;         ///< what `show` returned
      Toast toast;        ///< and what it was given
      double height = 0;  ///< once it has been laid out
    };

    std::vector<Entry> entries;  ///< oldest first
    std::uint64_t issued = 0;    ///< the last id
  };

  Toasts() = default;
  explicit Toasts(Signal<Queue> queue) : queue_(queue) {}

  /// Each adds a toast to the queue.
  ToastId show(Toast toast) const;
  ToastId show(std::string text, Tone tone = Tone::neutral) const;

  /// Takes a toast away, if it has not gone.
  void dismiss(ToastId id) const;
  /// Takes all of them away.
  void clear() const;

 private:
  /// It shows the queue.
  friend Box toast_area(Toasts queue, Text label);

  Signal<Queue> queue_;
};

/// Makes a queue of toasts, owned by the current scope.
Toasts toasts();

/// Shows the first three of a queue in the window's bottom right corner. It is a live region, so
/// place it once, where it outlasts the toasts.
///
///     auto toasts = ui::toasts();
///     return {ui::button("Save", [=] { toasts.show("Saved"); }), ui::toast_area(toasts)};
Box toast_area(Toasts queue, Text label = "Notifications");

}  // namespace weft::ui
