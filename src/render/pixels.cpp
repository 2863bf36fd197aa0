#include <weft/render/pixels.hpp>

#include <sys/mman.h>

#include <new>

namespace weft::render {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;

std::align_val_t frame_alignment(std::size_t bytes) {
  return std::align_val_t(bytes >= huge_page ? huge_page : alignof(std::max_align_t));
}

}  // namespace

void* detail::allocate_frame(std::size_t bytes) {
  void* memory = ::operator new(bytes, frame_alignment(bytes));
  if (bytes >= huge_page) madvise(memory, bytes, MADV_HUGEPAGE);  // only a hint
  return memory;
}

void detail::free_frame(void* memory, std::size_t bytes) noexcept {
  ::operator delete(memory, frame_alignment(bytes));
}

void Pixels::reshape(int new_width, int new_height) {
  const std::size_t count = static_cast<std::size_t>(new_width) * new_height;
  if (count > words.capacity()) {
    // A window that is being dragged larger will soon ask for more.
    words.clear();
    words.reserve(count + (count / 4));
  }
  words.resize(count);
  width = new_width;
  height = new_height;
}

}  // namespace weft::render
