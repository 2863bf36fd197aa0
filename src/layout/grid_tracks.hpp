#pragma once

#include <span>

#include "grid_placement.hpp"
#include "scratch.hpp"

namespace weft::layout {

/// The kinds of sizing function, as bits so that a span can have several.
struct Sizing {
  static constexpr std::uint8_t fixed = 1, automatic = 2, min_content = 4, max_content = 8,
                                flexible = 16;
  static constexpr std::uint8_t intrinsic = automatic | min_content | max_content;

  std::uint8_t min = 0;
  std::uint8_t max = 0;  ///< `fit-content()` is `max_content` with a cap
};

struct GridTrack {
  Track declared;
  Sizing sizing;
  bool collapsed = false;
  bool infinitely_growable = false;
  double base = 0;
  double limit = unlimited;
  double cap = unlimited;
  double flex = 0;
  double planned = unknown;
  double incurred = 0;
  double start = 0;
};

/// What an item asks of its tracks, margins included.
struct Demand {
  Span span;
  bool crosses_flexible = false;
  double minimum = 0;
  double min_content = 0;
  double max_content = 0;
};

/// The rows or the columns of a grid.
class GridTracks {
 public:
  /// `size` and `limits` are those of the content box.
  GridTracks(const Style& style, Axis axis, double size, Limits limits);

  int template_count() const { return template_count_; }
  void create(TrackCounts counts, std::span<const GridArea> items);
  const TrackCounts& counts() const { return counts_; }

  /// Starts afresh, with percentages of `size`. Until `resolve`, a track is as large as its
  /// maximum.
  void reset(double size);
  /// Sizes the tracks. With no definite size, they fit their min-content if `narrowest`.
  void resolve(std::span<Demand> demands, bool narrowest);
  void align(double size);

  bool depends_on_size() const;
  Sizing sizing_of(Span span) const;
  /// Unknown before `resolve`, unless every maximum is fixed.
  double extent(Span span) const;
  double total() const;
  double start_of(int line) const;
  double end_before(int line) const;

 private:
  int count_repetitions(double size) const;
  Track declared_track(int index) const;
  std::span<GridTrack> tracks_in(Span span);
  void maximize();
  void expand_flexible(std::span<const Demand> demands);
  double fr_size(Span span, double room);
  void stretch();

  const Tracks& template_;
  const std::vector<Track>& implicit_;
  Length declared_gap_;
  Alignment alignment_;
  Axis axis_;
  Limits limits_;
  Span repeated_;
  int template_count_;
  TrackCounts counts_;
  int open_tracks_ = 0;
  double size_ = unknown;
  double gap_ = 0;
  double first_line_ = 0;
  bool resolved_ = false;
  Scratch<GridTrack> tracks_;
};

/// Grows tracks to hold their items: CSS Grid 1, section 11.5. It reorders `demands`.
void resolve_intrinsic_sizes(std::span<GridTrack> tracks, double gap, std::span<Demand> demands);

}  // namespace weft::layout
