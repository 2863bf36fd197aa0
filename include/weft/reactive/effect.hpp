#pragma once

#include <concepts>
#include <optional>
#include <type_traits>
#include <utility>

#include <weft/base/restore.hpp>
#include <weft/reactive/graph.hpp>

namespace weft {
namespace detail {

/// A computation that calls `action` and has no value.
template <class F>
Computation* make_reaction(Kind kind, F action) {
  auto* node = create_with<Computation>(kind, std::move(action));
  node->compute = [](Computation* self) {
    (*payload<Computation, F>(self))();
    return false;
  };
  return node;
}

/// Has `runner` call `work`, and returns what `work` returned.
template <class Runner, class F>
auto with_result(Runner runner, F& work) {
  if constexpr (std::is_void_v<std::invoke_result_t<F&>>) {
    runner([&] { work(); });
  } else {
    std::optional<std::decay_t<std::invoke_result_t<F&>>> result;
    runner([&] { result.emplace(work()); });
    return std::move(*result);  // NOLINT(bugprone-unchecked-optional-access)
  }
}

}  // namespace detail

/// Runs `action` now, and again after each write or batch that changes what it read. Each run
/// first disposes whatever the run before it made.
///
///     effect([=] { save(draft()); });
template <class F>
void effect(F action) {
  static_assert(std::invocable<F&>, "weft: effect takes a function with no parameters");
  if constexpr (std::invocable<F&>) {
    detail::start(detail::make_reaction(detail::Kind::effect, std::move(action)));
  }
}

/// Runs `work`, and lets its writes take effect together when it ends. Reads see them at once.
///
///     batch([=] {
///       price.set(12);
///       count.set(3);
///     });
template <std::invocable F>
auto batch(F&& work) {
  return detail::with_result(detail::run_batch, work);
}

/// Runs `work` without depending on what it reads.
///
///     effect([=] { save(draft(), untrack(title)); });  // runs again only for `draft`
template <std::invocable F>
auto untrack(F&& work) {
  const detail::Restore untracked(detail::frame, {.owner = detail::frame.owner});
  return work();
}

/// Runs whatever is waiting. Writes do this by themselves; call it to retry a turn that failed.
void flush();

}  // namespace weft
