#pragma once

#include <cstddef>
#include <type_traits>

namespace weft::detail {

inline constexpr std::size_t pool_alignment = 16;

/// A block from this thread's pools. It must be freed on this thread, with the same size, which is
/// not zero.
[[nodiscard]] void* allocate(std::size_t size);
void deallocate(void* block, std::size_t size) noexcept;

/// Returns the pools' pages to the system. No block may be live.
void release_pools() noexcept;

/// The untyped part of `Buffer`.
struct RawBuffer {
  void* data = nullptr;
  std::size_t size = 0;
  std::size_t capacity = 0;

  void grow(std::size_t extra, std::size_t item_size);
  void release() noexcept;
};

/// Working space for plain data. It keeps its capacity from turn to turn, so it is not part of the
/// retained metrics. It has no destructor, so that a thread-local one costs no guard on each use.
template <class T>
class StaticBuffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  std::size_t size() const { return raw_.size; }
  bool empty() const { return raw_.size == 0; }
  T* begin() const { return static_cast<T*>(raw_.data); }
  T* end() const { return begin() + raw_.size; }
  T& operator[](std::size_t index) const { return begin()[index]; }

  /// After this, adding `extra` items cannot fail.
  void reserve_more(std::size_t extra) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may well be a pointer.
    if (raw_.capacity - raw_.size < extra) raw_.grow(extra, sizeof(T));
  }

  /// Adds `count` items with no value yet, and returns the first.
  T* extend(std::size_t count) {
    reserve_more(count);
    raw_.size += count;
    return end() - count;
  }

  void push_back(T item) { *extend(1) = item; }

  void assign(std::size_t count, T item) {
    truncate(0);
    extend(count);
    for (T& each : *this) each = item;
  }

  void truncate(std::size_t size) noexcept { raw_.size = size; }
  void release() noexcept { raw_.release(); }

 private:
  RawBuffer raw_;
};

/// A `StaticBuffer` that frees itself.
template <class T>
class Buffer : public StaticBuffer<T> {
 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { this->release(); }
};

}  // namespace weft::detail
