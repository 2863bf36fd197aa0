#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

namespace weft {

template <class Signature>
class FunctionRef;

/// A borrowed callable, for a parameter that is called before its function returns.
template <class Result, class... Args>
class FunctionRef<Result(Args...)> {
 public:
  template <std::invocable<Args...> F>
    requires(!std::same_as<std::remove_cvref_t<F>, FunctionRef>)
  FunctionRef(F&& callable) noexcept  // NOLINT(bugprone-forwarding-reference-overload)
      : callable_(const_cast<void*>(reinterpret_cast<const void*>(&callable))),
        call_([](void* erased, Args... args) {
          return static_cast<Result>((*reinterpret_cast<std::remove_reference_t<F>*>(erased))(
              std::forward<Args>(args)...));
        }) {}

  /// Calls what it borrowed.
  Result operator()(Args... args) const { return call_(callable_, std::forward<Args>(args)...); }

 private:
  void* callable_;
  Result (*call_)(void*, Args...);
};

}  // namespace weft
