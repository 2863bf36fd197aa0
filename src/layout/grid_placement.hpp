#pragma once

#include <span>

#include "lengths.hpp"

/// Which tracks each item takes: CSS Grid 1, section 8.
namespace weft::layout {

/// The tracks from `start` up to `end`.
struct Span {
  int start = 0;
  int end = 0;

  constexpr int count() const { return end - start; }
};

/// The tracks of one axis. Those of its template come after the first `before`.
struct TrackCounts {
  int before = 0;
  int in_template = 0;
  int total = 0;
};

struct GridArea {
  const Style* style;
  PerAxis<Span> spans;
};

/// No more tracks than this are added; items past them share the last.
inline constexpr int max_tracks = 1'000'000;

/// Fills in each item's spans, counted from the first track of all.
PerAxis<TrackCounts> place_in_grid(std::span<GridArea> items, PerAxis<int> template_tracks,
                                   GridFlow flow);

/// The lines that bound a box out of flow. One that is automatic or does not exist is negative.
Span lines_out_of_flow(const Style& style, Axis axis, TrackCounts counts);

}  // namespace weft::layout
