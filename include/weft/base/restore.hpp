#pragma once

#include <type_traits>
#include <utility>

namespace weft::detail {

/// Gives a variable a value until the end of the block.
template <class T>
class [[nodiscard]] Restore {
 public:
  Restore(T& variable, std::type_identity_t<T> value) noexcept
      : variable_(variable), earlier_(std::exchange(variable, value)) {}
  Restore(const Restore&) = delete;
  Restore& operator=(const Restore&) = delete;
  ~Restore() { variable_ = earlier_; }

 private:
  T& variable_;
  T earlier_;
};

/// Runs `work`. If it throws, runs `undo` and lets the exception go on.
template <class Work, class Undo>
[[gnu::always_inline]] inline decltype(auto) or_undo(Work&& work, [[maybe_unused]] Undo&& undo) {
#if __cpp_exceptions
  try {
    return work();
  } catch (...) {
    undo();
    throw;
  }
#else
  return work();
#endif
}

}  // namespace weft::detail
