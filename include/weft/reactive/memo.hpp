#pragma once

#include <concepts>
#include <optional>
#include <type_traits>
#include <utility>

#include <weft/reactive/signal.hpp>

namespace weft {
namespace detail {

template <class T, class F>
struct MemoBody {
  F derive;
  std::optional<T> cache = {};

  static bool compute(Computation* node) {
    MemoBody& body = *payload<Computation, MemoBody>(node);
    T next = body.derive();
    if (node->value && unchanged(*body.cache, next)) return false;
#if __cpp_exceptions
    // A failure takes the value away. Readers that met it are clean, and may not have been told.
    if (!node->value && node->first_reader) notify(node);
#endif
    // NOLINTNEXTLINE(bugprone-multi-level-implicit-pointer-conversion): a value may be a pointer
    node->value = &body.cache.emplace(std::move(next));
    return true;
  }
};

template <class T, class F>
Handle make_memo(F derive, Site made) {
  using Body = MemoBody<T, F>;
  auto* node = create<Computation>(Kind::memo, node_size<Computation, Body>);
  emplace<Computation, Body>(node, std::move(derive));
  node->compute = Body::compute;
  return handle_of(node, {made, value_type<T>()});
}

}  // namespace detail

/// A value derived from others. `memo` makes one.
template <class T>
class Memo : public Readable<T> {
 public:
  using Readable<T>::Readable;

  void set(const auto& /*value*/) const {
    static_assert(false, "weft: a memo cannot be set; set a signal that it reads");
  }
};

/// Caches what `derive` returns. It runs when read, and only if something that it read has changed.
/// An equal result wakes nobody.
///
///     auto total = memo([=] { return price() * count(); });
template <class F>
auto memo(F derive, Site made = Site::current()) {
  static_assert(std::invocable<F&>, "weft: memo takes a function with no parameters");
  if constexpr (std::invocable<F&>) {
    using T = detail::Stored<std::invoke_result_t<F&>>;
    static_assert(!std::is_void_v<T>,
                  "weft: a memo's function must return a value; for side effects, use effect");
    if constexpr (!std::is_void_v<T>) return Memo<T>(detail::make_memo<T>(std::move(derive), made));
  }
}

/// A component's parameter that takes a value, a signal or a lambda alike.
///
///     View badge(Prop<int> count) { return ui::text(count); }
template <class T>
class Prop : public Readable<T> {
 public:
  template <class From>
    requires std::convertible_to<From, T> || std::convertible_to<std::invoke_result_t<From&>, T>
  Prop(From from, Site made = Site::current()) : Readable<T>(handle_for(std::move(from), made)) {}

 private:
  template <class From>
  static detail::Handle handle_for(From from, Site made) {
    if constexpr (std::derived_from<From, Readable<T>>) {
      return from.handle();
    } else if constexpr (std::is_invocable_r_v<T, From&>) {
      // This comes first because a lambda without captures also converts to bool.
      return detail::make_memo<T>(std::move(from), made);
    } else {
      static_assert(!(std::same_as<T, bool> && std::invocable<From&>),
                    "weft: a lambda for a Prop<bool> must return a bool");
      return detail::make_signal<T>(made, static_cast<T>(std::move(from)));
    }
  }
};

}  // namespace weft
