// The explicit grid and the track sizing algorithm: CSS Grid 1, sections 7 and 11.

#include "grid_tracks.hpp"

#include <cmath>

#include "alignment.hpp"
#include "properties.hpp"

namespace weft::layout {
namespace {

std::uint8_t sizing_function(Length length, double resolved) {
  if (known(resolved)) return Sizing::fixed;
  if (length.unit == Unit::min_content) return Sizing::min_content;
  return length.unit == Unit::max_content ? Sizing::max_content : Sizing::automatic;
}

void initialize(GridTrack& track, double size) {
  const Track declared = track.collapsed ? Track{px(0), px(0)} : track.declared;
  const double min = declared.fit_content ? unknown : not_negative(resolve(declared.min, size));
  const double max = not_negative(resolve(declared.max, size));
  track.sizing = {sizing_function(declared.min, min), sizing_function(declared.max, max)};
  track.base = or_else(min, 0);
  track.limit = track.cap = unlimited;
  if (declared.fit_content) {
    track.sizing = {Sizing::automatic, Sizing::max_content};
    track.cap = or_else(max, unlimited);
  } else if (declared.max.unit == Unit::fr) {
    track.sizing.max = Sizing::flexible;
    track.flex = as_factor(declared.max.amount);
  } else if (known(max)) {
    track.limit = std::max(track.base, max);
  }
}

int clamped_count(std::size_t count) {
  return static_cast<int>(std::min<std::size_t>(count, max_grid_line));
}

}  // namespace

GridTracks::GridTracks(const Style& style, Axis axis, double size, Limits limits)
    : template_(axis == Axis::x ? style.template_columns : style.template_rows),
      implicit_(axis == Axis::x ? style.auto_columns : style.auto_rows),
      declared_gap_(gap_of(style, axis)),
      alignment_(axis == Axis::x ? style.justify_content : style.align_content),
      axis_(axis),
      limits_(limits) {
  const int before = clamped_count(std::min(template_.repeat_after, template_.listed.size()));
  repeated_ = {before, before + clamped_count(count_repetitions(size) * template_.repeated.size())};
  template_count_ = clamped_count(template_.listed.size() + repeated_.count());
  repeated_.end = std::min(repeated_.end, template_count_);
}

int GridTracks::count_repetitions(double size) const {
  if (template_.repeated.empty()) return 0;
  const bool must_fit = known(size) || limits_.max < unlimited;
  const double room = or_else(size, must_fit ? limits_.clamp(unlimited) : limits_.min);
  const double gap = resolve_spacing(declared_gap_, size);
  const auto length_of = [&](const std::vector<Track>& tracks, double at_least) {
    double length = 0;
    for (const Track& track : tracks) {
      length += gap + std::max({or_else(layout::resolve(track.min, room), 0),
                                or_else(layout::resolve(track.max, room), 0), at_least});
    }
    return length;
  };
  const double count =
      (room + gap - length_of(template_.listed, 0)) / length_of(template_.repeated, 1);
  return static_cast<int>(
      Limits{1, max_grid_line}.clamp(must_fit ? std::floor(count) : std::ceil(count)));
}

/// `index` is from the template's first track.
Track GridTracks::declared_track(int index) const {
  if (index < 0 || index >= template_count_) {
    if (implicit_.empty()) return {};
    const auto period = std::ssize(implicit_);
    return implicit_[index < 0 ? period - 1 - (-index - 1) % period
                               : (index - template_count_) % period];
  }
  if (index < repeated_.start) return template_.listed[index];
  if (index >= repeated_.end) return template_.listed[index - repeated_.count()];
  return template_.repeated[(index - repeated_.start) % template_.repeated.size()];
}

void GridTracks::create(TrackCounts counts, std::span<const GridArea> items) {
  counts_ = counts;
  tracks_.reserve(counts.total);
  for (int index = -counts.before; index < counts.total - counts.before; ++index) {
    const bool may_collapse =
        template_.auto_fit && index >= repeated_.start && index < repeated_.end;
    tracks_.push_back({.declared = declared_track(index), .collapsed = may_collapse});
  }
  if (template_.auto_fit) {
    for (const GridArea& item : items) {
      for (GridTrack& track : tracks_in(item.spans[axis_])) track.collapsed = false;
    }
  }
  open_tracks_ = static_cast<int>(std::ranges::count(tracks_, false, &GridTrack::collapsed));
}

std::span<GridTrack> GridTracks::tracks_in(Span span) {
  return std::span(tracks_).subspan(span.start, span.count());
}

void GridTracks::reset(double size) {
  size_ = size;
  gap_ = resolve_spacing(declared_gap_, size);
  resolved_ = false;
  for (GridTrack& track : tracks_) initialize(track, size);
}

void GridTracks::resolve(std::span<Demand> demands, bool narrowest) {
  resolve_intrinsic_sizes(tracks_, gap_, demands);
  if (!narrowest) {
    maximize();
    expand_flexible(demands);
  }
  stretch();
  resolved_ = true;
  align(total());
}

void GridTracks::maximize() {
  Scratch<GridTrack*> growing;
  for (GridTrack& track : tracks_) {
    if (!known(size_)) track.base = track.limit;
    if (track.base < track.limit) growing.push_back(&track);
  }
  const auto headroom = [](const GridTrack* track) {
    return std::pair(track->limit - track->base, track);
  };
  std::ranges::sort(growing, {}, headroom);
  Shares free(not_negative(size_ - total()), static_cast<double>(growing.size()));
  for (GridTrack* track : growing) track->base += free.take(1, headroom(track).first);
}

/// The size of 1fr at which the tracks fill `room`, which does not include their gaps.
double GridTracks::fr_size(Span span, double room) {
  Scratch<const GridTrack*> flexible;
  double factors = 0;
  for (const GridTrack& track : tracks_in(span)) {
    if (track.sizing.max == Sizing::flexible && track.flex > 0) {
      flexible.push_back(&track);
      factors += track.flex;
    } else {
      room -= track.base;
    }
  }
  // Those too large for their share drop out, the largest first.
  std::ranges::sort(flexible, {},
                    [](const GridTrack* track) { return -track->base / track->flex; });
  for (const GridTrack* track : flexible) {
    const double size = room / std::max(factors, 1.0);
    if (size * track->flex >= track->base) return size;
    room -= track->base;
    factors -= track->flex;
  }
  return 0;
}

void GridTracks::expand_flexible(std::span<const Demand> demands) {
  const Span all{0, counts_.total};
  if (!(sizing_of(all).max & Sizing::flexible)) return;
  double size = 0;
  if (known(size_)) {
    size = fr_size(all, size_ - gap_ * (open_tracks_ - 1));
  } else {
    for (const GridTrack& track : tracks_) {
      if (track.sizing.max != Sizing::flexible) continue;
      size = std::max(size, track.base / std::max(track.flex, 1.0));
    }
    for (const Demand& demand : demands) {
      if (!demand.crosses_flexible) continue;
      const double gaps = gap_ * (demand.span.count() - 1);
      size = std::max(size, fr_size(demand.span, demand.max_content - gaps));
    }
  }
  // What rounding takes from one track goes to the next.
  double carried = 1e-6;
  for (GridTrack& track : tracks_) {
    if (track.sizing.max != Sizing::flexible || size * track.flex <= track.base) continue;
    const double exact = std::min(size * track.flex + carried, longest);
    track.base = snap(exact);
    carried = exact - track.base;
  }
}

void GridTracks::stretch() {
  if (alignment_ != Alignment::normal && alignment_ != Alignment::stretch) return;
  const auto is_automatic = [](const GridTrack& track) {
    return track.sizing.max == Sizing::automatic;
  };
  Shares free(not_negative(or_else(size_, limits_.min) - total()),
              static_cast<double>(std::ranges::count_if(tracks_, is_automatic)));
  for (GridTrack& track : tracks_) {
    if (is_automatic(track)) track.base += free.take(1);
  }
}

void GridTracks::align(double size) {
  const Distribution spread(alignment_, size - total(), open_tracks_);
  first_line_ = spread.shift(0);
  double next = 0;
  double end = first_line_;
  std::size_t index = 0;
  for (GridTrack& track : tracks_) {
    track.start = track.collapsed ? end : next + spread.shift(index++);
    end = track.start + track.base;
    if (!track.collapsed) next += track.base + gap_;
  }
}

bool GridTracks::depends_on_size() const {
  return is_percent(declared_gap_) || std::ranges::any_of(tracks_, [](const GridTrack& track) {
           return is_percent(track.declared.min) || is_percent(track.declared.max) ||
                  track.sizing.max == Sizing::flexible;
         });
}

Sizing GridTracks::sizing_of(Span span) const {
  Sizing all;
  for (int index = span.start; index < span.end; ++index) {
    all.min |= tracks_[index].sizing.min;
    all.max |= tracks_[index].sizing.max;
  }
  return all;
}

double GridTracks::extent(Span span) const {
  if (resolved_) return end_before(span.end) - start_of(span.start);
  double sum = gap_ * (span.count() - 1);
  for (int index = span.start; index < span.end; ++index) sum += tracks_[index].limit;
  return sum < unlimited ? sum : unknown;
}

double GridTracks::total() const {
  double sum = gap_ * std::max(open_tracks_ - 1, 0);
  for (const GridTrack& track : tracks_) sum += track.base;
  return sum;
}

double GridTracks::start_of(int line) const {
  return line < counts_.total ? tracks_[line].start : end_before(line);
}

double GridTracks::end_before(int line) const {
  return line == 0 ? first_line_ : tracks_[line - 1].start + tracks_[line - 1].base;
}

}  // namespace weft::layout
