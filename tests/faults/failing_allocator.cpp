// Lets a page count a module's allocations, and make one of them fail. The linker sends each call
// of a wrapped function here.

#include <cstddef>

namespace {

/// Puts every block past the pools' largest, so that each is asked of the C library.
constexpr std::size_t padding = 1024;

unsigned made = 0;
unsigned failing = 0;

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

void* __real_malloc(std::size_t size);
void* __real_realloc(void* block, std::size_t size);
void* __real__ZN4weft6detail8allocateEm(std::size_t size);
void __real__ZN4weft6detail10deallocateEPvm(void* block, std::size_t size);

void* __wrap_malloc(std::size_t size) { return ++made == failing ? nullptr : __real_malloc(size); }

void* __wrap_realloc(void* block, std::size_t size) {
  return ++made == failing ? nullptr : __real_realloc(block, size);
}

void* __wrap__ZN4weft6detail8allocateEm(std::size_t size) {
  return __real__ZN4weft6detail8allocateEm(size + padding);
}

void __wrap__ZN4weft6detail10deallocateEPvm(void* block, std::size_t size) {
  __real__ZN4weft6detail10deallocateEPvm(block, size + padding);
}

[[clang::export_name("allocations")]] unsigned allocations() { return made; }
[[clang::export_name("fail_allocation")]] void fail_allocation(unsigned number) {
  failing = number;
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
