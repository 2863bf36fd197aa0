#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/reactive/effect.hpp>
#include <weft/reactive/signal.hpp>

namespace weft {
namespace detail {

struct Cleanup : Node {
  void (*action)(Node*);
};

struct Provider : Node {
  const void* type;
  void* value;
};

/// Its address stands for `T`.
template <class T>
inline char type_tag = 0;

void* find_provided(const void* type) noexcept;

/// Gives a value to the current owner. It stays where it is, and outlasts all that is made there
/// after it, so a function that is not a template can hold on to it through a `FunctionRef`.
template <class T>
T& keep(T value) {
  return *payload<Node, T>(create_with<Node>(Kind::plain, std::move(value)));
}

/// Told of each named cleanup that runs in a development build.
extern constinit thread_local void (*named_cleanup_observer)(std::string_view name);

}  // namespace detail

/// Owns the signals, memos, effects and cleanups that are made inside `run`. It ends when it is
/// disposed or destroyed, or when the scope or effect that it was made in ends.
///
///     Scope scope;
///     scope.run([=] { effect([=] { save(draft()); }); });
///     scope.dispose();  // the effect runs no more
class Scope {
 public:
  /// An empty scope, owned by the current one.
  explicit Scope(Site made = Site::current());

  Scope(Scope&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Scope& operator=(Scope other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Scope();

  /// Runs `work`, untracked, and returns its result.
  template <std::invocable F>
  auto run(F&& work, Site used = Site::current()) const {
    detail::Node* owner = detail::resolve(handle_, used);
    return detail::with_result([owner](auto call) { detail::run_under(owner, call); }, work);
  }

  /// Releases all that it owns, newest first. Called from a memo, effect or handler, it waits
  /// until that returns.
  void dispose(Site used = Site::current()) const;

 private:
  detail::Handle handle_;
};

/// Runs `action` when the current scope ends, or before the current effect or memo runs again.
///
///     on_cleanup([=] { save(draft.peek()); });
template <class F>
void on_cleanup(F action) {
  static_assert(std::invocable<F&>, "weft: on_cleanup takes a function with no parameters");
  auto* node = detail::create_with<detail::Cleanup>(detail::Kind::cleanup, std::move(action));
  if constexpr (std::invocable<F&>) {
    node->action = [](detail::Node* self) { (*detail::payload<detail::Cleanup, F>(self))(); };
  }
}

/// The same, with a name that specs can count.
template <std::invocable F>
void on_cleanup([[maybe_unused]] std::string_view name, F action) {
  if constexpr (development) {
    on_cleanup([name = std::string(name), action = std::move(action)]() mutable {
      if (detail::named_cleanup_observer) detail::named_cleanup_observer(name);
      action();
    });
  } else {
    on_cleanup(std::move(action));
  }
}

/// Makes `value` what `use_context<T>()` gives inside `work`, and inside all that `work` makes.
///
///     return provide(Locale{"cy"}, [] { return page(); });
template <class T, class F>
auto provide(T value, F&& work) {
  static_assert(std::invocable<F&>,
                "weft: provide takes a function, such as [=] { return page(); }");
  using Value = detail::Stored<T>;
  using detail::Provider;
  auto* node = detail::create<Provider>(detail::Kind::context, detail::node_size<Provider, Value>);
  node->value = detail::emplace<Provider, Value>(node, std::move(value));
  node->type = &detail::type_tag<Value>;
  const detail::Restore provided(detail::frame.owner, node);
  if constexpr (std::invocable<F&>) return work();
}

/// The nearest `T` that was provided, or null.
template <class T>
T* find_context() noexcept {
  return static_cast<T*>(detail::find_provided(&detail::type_tag<std::remove_const_t<T>>));
}

/// The nearest `T` that was provided. It is an error if there is none.
template <class T>
T& use_context(Site used = Site::current()) {
  T* value = find_context<T>();
  if (!value) fail_at("missing-context: no value of this type was provided", used);
  return *value;
}

}  // namespace weft
