// The C and C++ libraries' ways of giving up, sent to `fail`. Their own would bring in stdio and
// WASI imports, at 17 KB compressed.

#include <cstdarg>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include <weft/base/error.hpp>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, cert-dcl*,
// modernize-avoid-variadic-functions)
extern "C" {

std::uintptr_t __stack_chk_guard = 0x77656674;

[[noreturn]] void __stack_chk_fail() { weft::fail("abort: the stack is corrupt"); }

[[noreturn]] void __abort_message(const char* format, ...) { weft::fail({"abort: ", format}); }

}  // extern "C"

void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
  // In a format that ends like this, the exception's message is the only argument.
  std::string_view text = format;
  if (!text.ends_with("with message \"%s\"")) weft::fail({"abort: ", text});
  text.remove_suffix(3);
  std::va_list arguments;
  va_start(arguments, format);
  weft::fail({"abort: ", text, va_arg(arguments, const char*), "\""});
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, cert-dcl*,
// modernize-avoid-variadic-functions)

void* operator new(std::size_t size) {
  void* block = std::malloc(size);
  if (!block) weft::fail("out-of-memory: an allocation failed");
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
