#pragma once

#include <cstddef>
#include <cstdint>

#include <weft/base/metrics.hpp>
#include <weft/base/restore.hpp>

namespace weft {

/// Whose allocations the thread is making. `operator new` is seen only by a program that links
/// `weft::heap_meter`; Weft's own pools always are.
enum class Metering : std::uint8_t {
  off,   ///< a test or a driver: not counted, never failed
  host,  ///< a host staging patches: counted and can be failed, but not part of the retained
         ///< metrics
  app,   ///< the app and Weft: counted, can be failed, and retained until freed
};

/// Counts allocations in a development build, and can make one of them fail.
struct Meter {
  Metering mode = Metering::off;
  std::uint64_t allocations = 0;
  /// The allocation that brings `allocations` to this number fails. Zero fails none.
  std::uint64_t fail_at = 0;

  /// Counts an allocation, and says whether it may go ahead.
  bool admit() noexcept { return mode == Metering::off || ++allocations != fail_at; }
};

extern constinit thread_local Meter meter;

/// Sets the metering mode until the end of the block.
inline detail::Restore<Metering> metered(Metering mode) noexcept { return {meter.mode, mode}; }

namespace detail {

/// Records that `blocks` (1 or -1) of `size` bytes became live.
inline void count_retained(std::int64_t blocks, std::size_t size) noexcept {
  count(Metric::retained_alloc_delta, blocks);
  count(Metric::retained_bytes_delta, blocks * static_cast<std::int64_t>(size));
}

}  // namespace detail
}  // namespace weft
