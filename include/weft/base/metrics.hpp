#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>

#include <weft/base/build.hpp>

namespace weft {

/// The work that a development build counts. docs/specs.md defines each.
enum class Metric : std::uint8_t {
  dirty_source_roots,
  derived_calls,
  effect_runs,
  propagation_prunes,
  rows_created,
  rows_reused,
  rows_removed,
  rows_moved,
  rows_visited,
  scopes_created,
  scopes_disposed,
  patches_emitted,
  stale_task_results_ignored,
  retained_alloc_delta,
  retained_bytes_delta,
  boxes_laid_out,
  pixels_painted,
};

inline constexpr std::string_view metric_names[] = {
    "dirty_source_roots",
    "derived_calls",
    "effect_runs",
    "propagation_prunes",
    "rows_created",
    "rows_reused",
    "rows_removed",
    "rows_moved",
    "rows_visited",
    "scopes_created",
    "scopes_disposed",
    "patches_emitted",
    "stale_task_results_ignored",
    "retained_alloc_delta",
    "retained_bytes_delta",
    "boxes_laid_out",
    "pixels_painted",
};

/// A reading of every counter. Subtract two to get the work between them.
struct Metrics {
  std::int64_t values[std::size(metric_names)] = {};

  constexpr std::int64_t operator[](Metric metric) const {
    return values[static_cast<std::size_t>(metric)];
  }

  friend constexpr Metrics operator-(Metrics later, const Metrics& earlier) {
    for (std::size_t i = 0; i < std::size(metric_names); ++i) later.values[i] -= earlier.values[i];
    return later;
  }
};

namespace detail {

extern constinit thread_local Metrics counters;

inline void count(Metric metric, std::int64_t amount = 1) noexcept {
  if constexpr (development) counters.values[static_cast<std::size_t>(metric)] += amount;
}

}  // namespace detail

/// This thread's totals so far.
inline Metrics metrics() noexcept { return detail::counters; }

}  // namespace weft
