// Replaces `operator new`, so that the meter sees the app's own allocations too. The standard has
// the array forms call these.

#include <cstddef>
#include <cstdlib>
#include <new>

#include <weft/base/meter.hpp>

namespace {

struct alignas(std::max_align_t) Header {
  std::size_t size;
  bool retained;
};

}  // namespace

void* operator new(std::size_t size) {
  const bool possible = size <= PTRDIFF_MAX && weft::meter.admit();
  void* block = possible ? std::malloc(sizeof(Header) + size) : nullptr;
  if (!block) throw std::bad_alloc();
  auto* header = new (block) Header{size, weft::meter.mode == weft::Metering::app};
  if (header->retained) weft::detail::count_retained(1, size);
  return header + 1;
}

void operator delete(void* block) noexcept {
  if (!block) return;
  Header* header = static_cast<Header*>(block) - 1;
  if (header->retained) weft::detail::count_retained(-1, header->size);
  std::free(header);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

// A sanitizer brings its own nothrow form, whose blocks would have no header.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  try {
    return operator new(size);
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}
