#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

/// Painting, off the web. A test meets it in `Tester::pixels`.
namespace weft::render {
namespace detail {

void* allocate_frame(std::size_t bytes);
void free_frame(void* memory, std::size_t bytes) noexcept;

/// Zeroing a frame and faulting it in page by page would cost several times what painting it does.
template <class T>
struct FrameAllocator {
  using value_type = T;

  T* allocate(std::size_t count) { return static_cast<T*>(allocate_frame(count * sizeof(T))); }
  void deallocate(T* memory, std::size_t count) noexcept { free_frame(memory, count * sizeof(T)); }
  void construct(T* /*word*/) noexcept {}

  friend bool operator==(FrameAllocator, FrameAllocator) = default;
};

}  // namespace detail

/// Rows of premultiplied 0xAARRGGBB words, with no padding: Cairo's ARGB32.
struct Pixels {
  /// Leaves every pixel without a value until it is painted.
  void reshape(int new_width, int new_height);

  /// The pixel at a place, which must be inside.
  std::uint32_t at(int x, int y) const { return words[(static_cast<std::size_t>(y) * width) + x]; }

  friend bool operator==(const Pixels&, const Pixels&) = default;

  /// In device pixels.
  int width = 0;
  int height = 0;

  /// Row after row, from the top.
  std::vector<std::uint32_t, detail::FrameAllocator<std::uint32_t>> words;
};

}  // namespace weft::render
