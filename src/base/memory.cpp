#include <weft/base/memory.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/base/meter.hpp>

namespace weft::detail {
namespace {

#ifdef __SANITIZE_ADDRESS__
// Pools would hide a use after free from the sanitizer.
constexpr std::size_t largest_pooled = 0;
#else
constexpr std::size_t largest_pooled = 512;
#endif
constexpr std::size_t page_size = std::size_t{32} * 1024;

struct FreeBlock {
  FreeBlock* next;
};

/// A free list for each multiple of the alignment, all cut from shared pages.
struct Pools {
  FreeBlock* free[largest_pooled / pool_alignment + 1];
  FreeBlock* pages;
  std::size_t unused;  ///< bytes at the end of the newest page
};

constinit thread_local Pools pools{};

[[noreturn]] void out_of_memory() {
#if __cpp_exceptions
  throw std::bad_alloc();
#else
  fail("out-of-memory: an allocation failed");
#endif
}

void admit() {
  if constexpr (development) {
    if (!meter.admit()) out_of_memory();
  }
}

void* resize(void* block, std::size_t size) {
  void* resized = std::realloc(block, size);
  if (!resized) out_of_memory();
  return resized;
}

constexpr std::size_t size_class(std::size_t size) {
  return (size + pool_alignment - 1) / pool_alignment;
}

[[gnu::noinline]] void add_page() {
  pools.pages = new (resize(nullptr, page_size)) FreeBlock{pools.pages};
  pools.unused = page_size - pool_alignment;
}

void* take_pooled(std::size_t size) {
  FreeBlock*& free = pools.free[size_class(size)];
  if (free) return std::exchange(free, free->next);
  const std::size_t rounded = size_class(size) * pool_alignment;
  if (pools.unused < rounded) add_page();
  void* block = reinterpret_cast<char*>(pools.pages) + page_size - pools.unused;
  pools.unused -= rounded;
  return block;
}

}  // namespace

void* allocate(std::size_t size) {
  admit();
  void* block = size <= largest_pooled ? take_pooled(size) : resize(nullptr, size);
  count_retained(1, size);
  return block;
}

void deallocate(void* block, std::size_t size) noexcept {
  count_retained(-1, size);
  if (size > largest_pooled) {
    std::free(block);
    return;
  }
  FreeBlock*& free = pools.free[size_class(size)];
  free = new (block) FreeBlock{free};
}

void release_pools() noexcept {
  while (pools.pages) std::free(std::exchange(pools.pages, pools.pages->next));
  pools = {};
}

void RawBuffer::grow(std::size_t extra, std::size_t item_size) {
  admit();
  if (extra > SIZE_MAX / 2 / item_size - size) out_of_memory();
  const std::size_t wanted = std::max({size + extra, capacity * 2, std::size_t{16}});
  data = resize(data, wanted * item_size);
  capacity = wanted;
}

void RawBuffer::release() noexcept {
  std::free(data);
  *this = {};
}

}  // namespace weft::detail
