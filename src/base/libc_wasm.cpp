// The C and C++ libraries' ways of giving up, sent to `fail`. Their own would bring in stdio and
// WASI imports, at 17 KB compressed.

#include <cstdint>
#include <cstdlib>

#include <weft/base/error.hpp>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, cert-dcl*,
// modernize-avoid-variadic-functions)
extern "C" {

std::uintptr_t __stack_chk_guard = 0x77656674;

[[noreturn]] void __stack_chk_fail() { weft::fail("abort: the stack is corrupt"); }

[[noreturn]] void __abort_message(const char* format, ...) { weft::fail({"abort: ", format}); }

}  // extern "C"

void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
  weft::fail({"abort: ", format});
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
