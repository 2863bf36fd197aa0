// Intrinsic track sizes: CSS Grid 1, section 11.5.

#include "grid_tracks.hpp"

namespace weft::layout {
namespace {

/// One of the steps that each group of items goes through.
struct GrowthStep {
  double Demand::* wanted;
  bool grows_limits;      ///< or else base sizes
  std::uint8_t affected;  ///< by their maximum if it grows limits, or else by their minimum
  std::uint8_t overflows_into;
};

constexpr std::uint8_t max_content_or_auto = Sizing::max_content | Sizing::automatic;

constexpr GrowthStep growth_steps[] = {
    {&Demand::minimum, false, Sizing::intrinsic, Sizing::intrinsic},
    {&Demand::min_content, false, Sizing::min_content | Sizing::max_content, Sizing::intrinsic},
    {&Demand::max_content, false, Sizing::max_content, max_content_or_auto},
    {&Demand::min_content, true, Sizing::intrinsic, Sizing::intrinsic},
    {&Demand::max_content, true, max_content_or_auto, Sizing::intrinsic},
};

class TrackGrowth {
 public:
  TrackGrowth(std::span<GridTrack> tracks, double gap) : tracks_(tracks), gap_(gap) {}

  void accommodate(std::span<const Demand> group) {
    for (const GrowthStep& step : growth_steps) {
      step_ = &step;
      for (const Demand& demand : group) plan(demand);
      const bool is_last = &step == std::end(growth_steps) - 1;
      for (const Demand& demand : group) {
        for (GridTrack& track : tracks_of(demand)) {
          apply_plan(track);
          if (is_last) track.infinitely_growable = false;
        }
      }
    }
  }

 private:
  std::span<GridTrack> tracks_of(const Demand& demand) const {
    return tracks_.subspan(demand.span.start, demand.span.count());
  }

  double size_of(const GridTrack& track) const {
    return step_->grows_limits && track.limit < unlimited ? track.limit : track.base;
  }

  double headroom(const GridTrack& track, bool beyond_limits) const {
    if (!step_->grows_limits) return beyond_limits ? unlimited : track.limit - track.base;
    if (!beyond_limits && track.limit < unlimited && !track.infinitely_growable) return 0;
    return not_negative(track.cap - size_of(track) - track.incurred);
  }

  void plan(const Demand& demand) {
    double extra = demand.*step_->wanted - gap_ * (demand.span.count() - 1);
    affected_.clear();
    for (GridTrack& track : tracks_of(demand)) {
      extra -= size_of(track);
      if (demand.crosses_flexible && track.sizing.max != Sizing::flexible) continue;
      if (!((step_->grows_limits ? track.sizing.max : track.sizing.min) & step_->affected))
        continue;
      track.incurred = 0;
      affected_.push_back(&track);
    }
    if (extra > 0 && !affected_.empty()) extra = share(affected_, extra, false);
    if (extra > 0 && !affected_.empty()) {
      const auto others = std::ranges::partition(affected_, [&](const GridTrack* track) {
        return track->sizing.max & step_->overflows_into;
      });
      const bool has_none = others.begin() == affected_.begin();
      share({affected_.begin(), has_none ? affected_.end() : others.begin()}, extra, true);
    }
    for (GridTrack* track : affected_) {
      track->planned = std::max(or_else(track->planned, 0), track->incurred);
    }
  }

  /// Returns what is left.
  double share(std::span<GridTrack*> tracks, double extra, bool beyond_limits) const {
    double factors = 0;
    for (const GridTrack* track : tracks) factors += track->flex;
    std::ranges::sort(tracks, {}, [&](const GridTrack* track) {
      return std::pair(headroom(*track, beyond_limits), track);
    });
    Shares shares(extra, factors > 0 ? factors : static_cast<double>(tracks.size()));
    for (GridTrack* track : tracks) {
      track->incurred +=
          shares.take(factors > 0 ? track->flex : 1, headroom(*track, beyond_limits));
    }
    return shares.left();
  }

  void apply_plan(GridTrack& track) const {
    const double increase = std::exchange(track.planned, unknown);
    if (!known(increase)) return;
    if (step_->grows_limits) {
      track.infinitely_growable = track.limit == unlimited;
      track.limit = size_of(track) + increase;
    } else {
      track.base += increase;
      track.limit = std::max(track.limit, track.base);
    }
  }

  std::span<GridTrack> tracks_;
  double gap_;
  const GrowthStep* step_ = nullptr;
  Scratch<GridTrack*> affected_;
};

}  // namespace

void resolve_intrinsic_sizes(std::span<GridTrack> tracks, double gap, std::span<Demand> demands) {
  // Narrow items go first, and all that cross a flexible track go last, together.
  const auto group_of = [](const Demand& demand) {
    return demand.crosses_flexible ? max_tracks + 1 : demand.span.count();
  };
  if (!std::ranges::is_sorted(demands, {}, group_of)) std::ranges::sort(demands, {}, group_of);
  TrackGrowth growth(tracks, gap);
  for (auto first = demands.begin(); first != demands.end();) {
    const auto last =
        std::ranges::upper_bound(first, demands.end(), group_of(*first), {}, group_of);
    growth.accommodate({first, last});
    first = last;
  }
  for (GridTrack& track : tracks) {
    if (track.limit == unlimited) track.limit = track.base;
  }
}

}  // namespace weft::layout
