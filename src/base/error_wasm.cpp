#include <cstddef>

#include <weft/base/error.hpp>
#include <weft/base/format.hpp>
#include <weft/base/uncaught.hpp>

extern "C" [[clang::import_module("weft"), clang::import_name("report")]] void weft_report(
    const char* text, std::size_t size, bool fatal);

namespace weft {

void detail::poison(const Diagnostic& diagnostic) {
  weft_report(diagnostic.c_str(), diagnostic.text().size(), true);
  __builtin_trap();
}

void fail(const Diagnostic& diagnostic) {
#if __cpp_exceptions
  throw Error(diagnostic);
#else
  detail::poison(diagnostic);
#endif
}

void warn(const Diagnostic& diagnostic) noexcept {
  weft_report(diagnostic.c_str(), diagnostic.text().size(), false);
}

}  // namespace weft

// The C library's own would print this, and leave the page a diagnostic that says nothing.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" [[noreturn]] void __assert_fail(const char* condition, const char* file, int line,
                                           const char* /*function*/) {
  weft::detail::poison(
      {"abort: assert(", condition, ") failed at ", file, ":", weft::Digits(line)});
}
