#pragma once

#include <weft/base/error.hpp>

/// What a host does about an exception that the app did not catch.
namespace weft::detail {

/// Within a `catch` block, gives `context` and then the exception's `what()`.
Diagnostic describe_exception(const char* context) noexcept;

/// On the web, reports the diagnostic, after which none of the app's code runs.
[[noreturn]] void poison(const Diagnostic& diagnostic);

/// Runs some of the app's code, and poisons the instance if that throws.
template <class Work>
[[gnu::always_inline]] inline void or_poison(Work work) {
#if __cpp_exceptions
  try {
    work();
  } catch (...) {
    poison(describe_exception("uncaught: "));
  }
#else
  work();
#endif
}

}  // namespace weft::detail
