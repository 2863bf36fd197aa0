#pragma once

#include <concepts>
#include <utility>

#include <weft/reactive/memo.hpp>
#include <weft/reactive/scope.hpp>

/// The closing of an app's main window.
namespace weft {
namespace detail {

void guard_close(Readable<bool> active, FunctionRef<void()> on_request);

}  // namespace detail

/// While `active` holds, a request to close the window calls `on_request` instead. That refuses by
/// doing nothing, or agrees by calling `close_window`, now or later. A page cannot put off its
/// closing, so there the browser asks the user, and `on_request` is not called.
///
///     guard_close(unsaved, [=] { asking.set(true); });
template <std::invocable F>
void guard_close(Prop<bool> active, F on_request) {
  detail::guard_close(active, detail::keep(std::move(on_request)));
}

/// Closes the window, whatever guards it. A browser may refuse to close a tab that the user opened.
void close_window();

}  // namespace weft
