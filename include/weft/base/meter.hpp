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
  /// What is running may be run again: it is not a handler, an effect or a cleanup.
  bool preparing = false;
  bool failed_preparing = false;

  /// Counts an allocation, and says whether it may go ahead.
  bool admit() noexcept {
    if (mode == Metering::off || ++allocations != fail_at) return true;
    failed_preparing = preparing;
    return false;
  }

  bool has_failed() const noexcept { return fail_at != 0 && allocations >= fail_at; }
};

extern constinit thread_local Meter meter;

/// Sets the metering mode until the end of the block.
inline detail::Restore<Metering> metered(Metering mode) noexcept { return {meter.mode, mode}; }

namespace detail {

/// Sets `Meter::preparing` until the end of the block, in a development build.
[[nodiscard]] inline auto preparing([[maybe_unused]] bool is) noexcept {
  if constexpr (development) {
    return Restore(meter.preparing, is);
  } else {
    return nullptr;
  }
}

/// Records that `blocks` (1 or -1) of `size` bytes became live.
inline void count_retained(std::int64_t blocks, std::size_t size) noexcept {
  count(Metric::retained_alloc_delta, blocks);
  count(Metric::retained_bytes_delta, blocks * static_cast<std::int64_t>(size));
}

}  // namespace detail
}  // namespace weft
