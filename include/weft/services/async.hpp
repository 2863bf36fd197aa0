#pragma once

#include <concepts>
#include <coroutine>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/services/failure.hpp>

namespace weft {

template <class T>
class Async;

namespace detail {

/// The untyped part of a coroutine's promise.
struct Activation {
  std::coroutine_handle<> self;
  Activation* caller = nullptr;
  bool caught = false;  ///< its caller takes a failure as a value, and does not fail with it
  std::optional<Failure> failure;
};

/// Says which coroutine the running task resumes next. A loop does that, since neither Wasm nor an
/// unoptimised build has the tail calls that would keep a long sequence off the stack.
void resume_next(Activation& activation) noexcept;

/// Hands on from a coroutine that has returned or failed.
void finish(Activation& activation) noexcept;

/// Fails unless this closure will last as long as the coroutine that it has just started.
void require_lasting(const void* closure);

template <class T>
struct Returned : Activation {
  std::optional<T> value;

  void return_value(T given) { value.emplace(std::move(given)); }
  void return_value(std::same_as<Failure> auto given) { failure = std::move(given); }
  void return_value(std::same_as<Result<T>> auto given) {
    given ? return_value(*std::move(given)) : return_value(std::move(given).error());
  }
  T take() { return *std::move(value); }  // NOLINT(bugprone-unchecked-optional-access)
};

template <>
struct Returned<void> : Activation {
  void return_void() {}
  void take() {}
};

template <class T>
struct Attempt {
  Async<T> work;
};

/// Runs a coroutine on behalf of another.
template <class T, bool Caught>
struct Callee : std::suspend_always {
  Async<T> work;
  Activation& caller;

  void await_suspend(std::coroutine_handle<> /*caller*/) const {
    work.promise().caller = &caller;
    work.promise().caught = Caught;
    resume_next(work.promise());
  }

  auto await_resume() const -> std::conditional_t<Caught, Result<T>, T> {
    if constexpr (Caught) {
      if (auto& failure = work.promise().failure) return std::unexpected(*std::move(failure));
    }
    if constexpr (Caught && std::is_void_v<T>) {
      return {};
    } else {
      return work.promise().take();
    }
  }
};

template <class T>
struct Unwrap {
  Result<T> result;
  Activation& caller;

  bool await_ready() const noexcept { return result.has_value(); }
  void await_suspend(std::coroutine_handle<> /*caller*/) noexcept {
    caller.failure = std::move(result).error();
    finish(caller);
  }
  T await_resume() { return *std::move(result); }
};

/// Suspends a coroutine until a reply resumes it.
struct Park {
  Activation*& parked;
};

template <class T>
struct Promise : Returned<T> {
  struct Finish : std::suspend_always {
    void await_suspend(auto self) const noexcept { finish(self.promise()); }
  };

  std::suspend_always initial_suspend() const noexcept { return {}; }
  Finish final_suspend() const noexcept { return {}; }

  void unhandled_exception() const {
#if __cpp_exceptions
    throw;
#endif
  }

  template <class U>
  Callee<U, false> await_transform(Async<U> work) {
    return {{}, std::move(work), *this};
  }
  template <class U>
  Callee<U, true> await_transform(Attempt<U> attempt) {
    return {{}, std::move(attempt.work), *this};
  }
  template <class U>
  Unwrap<U> await_transform(Result<U> result) {
    return {std::move(result), *this};
  }
  Unwrap<void> await_transform(Failure given) { return {std::unexpected(std::move(given)), *this}; }
  std::suspend_always await_transform(Park park) {
    park.parked = this;
    return {};
  }
};

template <class T>
inline constexpr bool is_view = false;
template <class Char>
inline constexpr bool is_view<std::basic_string_view<Char>> = true;
template <class Item, std::size_t Size>
inline constexpr bool is_view<std::span<Item, Size>> = true;

template <class T>
concept Borrowed = std::is_reference_v<T> || is_view<std::remove_cv_t<T>>;

/// A lambda's own object comes to its promise as a first parameter.
template <class T>
concept Closure = std::is_reference_v<T> && std::is_class_v<std::remove_cvref_t<T>> &&
                  requires { &std::remove_cvref_t<T>::operator(); };

template <class... Parameters>
inline constexpr bool owns_its_parameters = (!Borrowed<Parameters> && ...);
template <Closure First, class... Rest>
inline constexpr bool owns_its_parameters<First, Rest...> = (!Borrowed<Rest> && ...);

template <class T, class... Parameters>
struct CheckedPromise : Promise<T> {
  static_assert(
      owns_its_parameters<Parameters...>,
      "weft: a coroutine outlives its caller, so it takes its parameters by value: "
      "std::string, not a reference or a view, and in a member function `this auto self`");

  CheckedPromise() = default;

  template <class First>
    requires Closure<First&> && (std::is_reference_v<Parameters> || ...)
  explicit CheckedPromise(First& closure, const auto&... /*parameters*/) {
    // Not a constraint, since GCC checks those while the closure's type is still incomplete.
    if constexpr (!std::is_empty_v<First>) captures = &closure;
  }

  Async<T> get_return_object() {
    // Not sooner, since GCC leaks the frame if a promise's constructor throws.
    if (captures) require_lasting(captures);
    this->self = std::coroutine_handle<CheckedPromise>::from_promise(*this);
    return Async<T>(*this);
  }

  const void* captures = nullptr;
};

}  // namespace detail

/// Work that gives a `T` or fails. It starts only when a task runs it or a coroutine awaits it, and
/// is cancelled with that task.
///
///     Async<std::string> greeting(std::string url) {
///       co_await delay(100);
///       co_return (co_await http::get(url)).body;
///     }
///
/// `co_await` takes an `Async`, a `Result` or a `Failure`. It gives the value; on a failure the
/// coroutine goes no further, and fails the same way. `attempt` gives the `Result` instead.
template <class T = void>
class [[nodiscard]] Async {
 public:
  using Value = T;  ///< what it gives

  explicit Async(detail::Promise<T>& promise) : promise_(&promise) {}
  Async(Async&& other) noexcept : promise_(std::exchange(other.promise_, nullptr)) {}
  Async& operator=(Async other) noexcept {
    std::swap(promise_, other.promise_);
    return *this;
  }
  ~Async() {
    if (promise_) promise_->self.destroy();
  }

  /// For Weft's own use.
  detail::Promise<T>& promise() const {
    if (!promise_) fail("async-reused: an Async runs once, and this one has been moved from");
    return *promise_;
  }

 private:
  detail::Promise<T>* promise_;
};

/// For `co_await`, to get a failure as a value and go on.
///
///     Result<std::string> text = co_await attempt(files::read_text(path()));
template <class T>
[[nodiscard]] detail::Attempt<T> attempt(Async<T> work) {
  return {std::move(work)};
}

}  // namespace weft

template <class T, class... Parameters>
struct std::coroutine_traits<weft::Async<T>, Parameters...> {
  using promise_type = weft::detail::CheckedPromise<T, Parameters...>;
};
