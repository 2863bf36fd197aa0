#pragma once

#include <optional>
#include <string>

#include <weft/base/function.hpp>
#include <weft/reactive/signal.hpp>

/// What becomes of an exception that the app's own code does not catch.
namespace weft::detail {

/// As a context, it takes the failures of the bindings and effects beneath it. Whoever provides it
/// must dispose of them all once there is a `failure`.
struct Catcher {
  Signal<std::optional<std::string>> failure;

  /// Keeps the first.
  void take(std::string message) const {
    if (!failure.peek()) failure.set(std::move(message));
  }

  /// Within a `catch` block. It throws on a want of memory, which a later flush may not meet.
  void take_exception() const;
};

#if __cpp_exceptions
/// Runs a host's turn. If that throws, it warns and returns false. If bindings fail and the turn
/// before failed too, the rest of the app is shown without them. They stay dirty.
bool survive(FunctionRef<void()> turn) noexcept;
#else
[[gnu::always_inline]] inline bool survive(auto turn) {
  turn();
  return true;
}
#endif

}  // namespace weft::detail
