// A grid container and its items: CSS Grid 1, sections 6, 9, 10 and 11.1.

#include "alignment.hpp"
#include "container.hpp"
#include "grid_tracks.hpp"

namespace weft::layout {
namespace {

/// Its limits on the width of its content box, for when no parent has resolved them.
Limits own_width_limits(const Container& container) {
  const Style& style = container.style;
  const double frame = style.border_box ? container.frame.x.sum() : 0;
  return {or_else(not_negative(resolve(style.min_width, unknown) - frame), 0),
          or_else(not_negative(resolve(style.max_width, unknown) - frame), unlimited)};
}

class Grid {
 public:
  explicit Grid(const Container& container)
      : container_(container),
        style_(container.style),
        size_{container.size.x, container.heights.min == container.heights.max
                                    ? container.heights.min
                                    : container.size.y},
        tracks_{{style_, Axis::x, size_.x, own_width_limits(container)},
                {style_, Axis::y, size_.y, container.heights}} {
    for (Box* child : container.children) {
      if (!is_in_flow(child->style())) continue;
      boxes_.push_back(child);
      areas_.push_back({.style = &child->style()});
    }
    const auto counts = place_in_grid(
        areas_, {tracks_.x.template_count(), tracks_.y.template_count()}, style_.auto_flow);
    for (const Axis axis : {Axis::x, Axis::y}) tracks_[axis].create(counts[axis], areas_);
  }

  double answer() {
    tracks_.y.reset(size_.y);
    size_tracks(Axis::x);
    const bool columns_follow_rows = any_width_follows_height();
    if (container_.wants_width() && !columns_follow_rows) return tracks_.x.total();

    size_tracks(Axis::y);
    if (container_.wants(Goal::height)) return tracks_.y.total();
    const double height = container_.heights.clamp(tracks_.y.total());
    if (columns_follow_rows) size_tracks(Axis::x);
    if (container_.wants_width()) return tracks_.x.total();

    const bool rows_follow_height = size_.y != height && tracks_.y.depends_on_size();
    size_.y = height;
    if (columns_follow_rows || rows_follow_height) size_tracks(Axis::y);
    tracks_.y.align(height);
    find_baselines(true);
    if (container_.wants(Goal::baseline)) return baseline();
    arrange();
    return 0;
  }

 private:
  /// An item in its grid area, as far as the size of that is known.
  struct GridItem : Item {
    PerAxis<Span> spans;
    PerAxis<Alignment> aligned;

    Question sized() const { return within(basis, {fit_for(aligned.x), fit_for(aligned.y)}); }
    double ascent(const Question& question) const { return margin.y.start + baseline(question); }
  };

  GridItem item_in(std::size_t index, PerAxis<double> area) const {
    GridItem item{container_.item(*boxes_[index], area), areas_[index].spans, {}};
    for (const Axis axis : {Axis::x, Axis::y}) {
      item.aligned[axis] = item.alignment(axis, self_alignment(item.style(), style_, axis));
    }
    if (item.aligned.y == Alignment::stretch) item.stretch_height(area.y);
    return item;
  }

  double extent(std::size_t index, Axis axis) const {
    return tracks_[axis].extent(areas_[index].spans[axis]);
  }

  GridItem placed_item(std::size_t index) const {
    return item_in(index, {extent(index, Axis::x), extent(index, Axis::y)});
  }

  /// The item while the tracks along `axis` are being sized.
  GridItem contributing_item(std::size_t index, Axis axis) const {
    PerAxis<double> area{unknown, unknown};
    area[across(axis)] = extent(index, across(axis));
    return item_in(index, area);
  }

  static bool follows_content(Sizing sizing) { return (sizing.min | sizing.max) != Sizing::fixed; }

  bool any_width_follows_height() const {
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
      if (follows_content(tracks_.x.sizing_of(areas_[index].spans.x)) &&
          container_.item(*boxes_[index], {unknown, unknown}).width_follows_height()) {
        return true;
      }
    }
    return false;
  }

  void size_tracks(Axis axis) {
    GridTracks& tracks = tracks_[axis];
    tracks.reset(size_[axis]);
    if (axis == Axis::y) find_baselines(false);
    Scratch<Demand> demands;
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
      const Sizing sizing = tracks.sizing_of(areas_[index].spans[axis]);
      const bool only_flexes = !((sizing.min | sizing.max) & Sizing::intrinsic);
      if (!follows_content(sizing) || (only_flexes && known(size_[axis]))) continue;
      const GridItem item = contributing_item(index, axis);
      Demand demand = axis == Axis::x ? width_demand(item, sizing) : height_demand(item, sizing);
      demand.span = item.spans[axis];
      demand.crosses_flexible = sizing.max & Sizing::flexible;
      demands.push_back(demand);
    }
    tracks.resolve(demands, axis == Axis::x && container_.wants(Goal::min_width));
    if (known(size_[axis])) tracks.align(size_[axis]);
  }

  Demand width_demand(GridItem item, Sizing sizing) const {
    if (item.fit_for(item.aligned.y) != Fit::content) item.stretch_height(item.basis.y);
    Demand demand{.min_content = item.contribution(least_room)};
    const bool needs_widest = ((sizing.min | sizing.max) & Sizing::max_content) ||
                              (sizing.max & Sizing::automatic) || !known(size_.x);
    demand.max_content = needs_widest ? item.contribution(most_room) : demand.min_content;
    const double least = item.width_limits(least_room).min;
    demand.minimum =
        minimum(item, Axis::x, sizing, demand.min_content, least + item.margin.x.sum());
    return demand;
  }

  Demand height_demand(const GridItem& item, Sizing sizing) const {
    const Question question = item.sized();
    const double around = item.margin.y.sum() + baseline_shift(item, question);
    const double outer = item.height(question) + around;
    const double least = item.height_limits(question.width).min + around;
    return {.minimum = minimum(item, Axis::y, sizing, outer, least),
            .min_content = outer,
            .max_content = outer};
  }

  /// The minimum contribution, from the min-content one and the `least` that its style allows.
  double minimum(const GridItem& item, Axis axis, Sizing sizing, double min_content,
                 double least) const {
    const Unit unit = size_of(item.style(), axis).unit;
    if (unit == Unit::px || unit == Unit::min_content || unit == Unit::max_content) {
      return min_content;
    }
    const Span span = item.spans[axis];
    const bool has_automatic_minimum =
        is_auto(min_size_of(item.style(), axis)) && !is_scroll_container(item.style()) &&
        (sizing.min & Sizing::automatic) && !(span.count() > 1 && (sizing.max & Sizing::flexible));
    if (!has_automatic_minimum) return least;
    return Limits{least, or_else(tracks_[axis].extent(span), unlimited)}.clamp(min_content);
  }

  bool aligns_by_baseline(const GridItem& item) const {
    if (item.aligned.y != Alignment::baseline) return false;
    // Its bottom edge cannot serve if that depends on its rows, and they on it.
    return !has_percent_height(item.style()) ||
           !follows_content(tracks_.y.sizing_of(item.spans.y)) ||
           known(item.own_baseline(item.sized()));
  }

  void find_baselines(bool rows_are_sized) {
    ascents_.clear();
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
      if (self_alignment(*areas_[index].style, style_, Axis::y) != Alignment::baseline) continue;
      const GridItem item = rows_are_sized ? placed_item(index) : contributing_item(index, Axis::y);
      if (!aligns_by_baseline(item)) continue;
      ascents_.resize(tracks_.y.counts().total, -unlimited);
      double& shared = ascents_[item.spans.y.start];
      shared = std::max(shared, item.ascent(item.sized()));
    }
  }

  double baseline_shift(const GridItem& item, const Question& question) const {
    return aligns_by_baseline(item) ? ascents_[item.spans.y.start] - item.ascent(question) : 0;
  }

  PerAxis<double> corner_of(const GridItem& item, const Question& question, double height) const {
    PerAxis<double> corner{};
    const PerAxis size{question.width, height};
    for (const Axis axis : {Axis::x, Axis::y}) {
      const double free = item.basis[axis] - item.margin[axis].sum() - size[axis];
      corner[axis] = tracks_[axis].start_of(item.spans[axis].start) + item.margin[axis].start +
                     align(item.aligned[axis], free);
    }
    corner.y += baseline_shift(item, question);
    return corner;
  }

  double baseline() const {
    if (areas_.empty()) return unknown;
    const auto first = std::ranges::min_element(areas_, {}, [](const GridArea& area) {
      return std::pair(area.spans.y.start, area.spans.x.start);
    });
    const int row = first->spans.y.start;
    if (!ascents_.empty() && ascents_[row] > -unlimited) {
      return tracks_.y.start_of(row) + ascents_[row];
    }
    const GridItem item = placed_item(first - areas_.begin());
    const Question question = item.sized();
    return corner_of(item, question, item.height(question)).y + item.baseline(question);
  }

  void arrange() const {
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
      const GridItem item = placed_item(index);
      const Question question = item.sized();
      const double height = item.height(question);
      container_.place(item, corner_of(item, question, height), question, height);
    }
    for (Box* child : container_.children) {
      if (is_out_of_flow(child->style())) anchor(*child);
    }
  }

  void anchor(Box& child) const {
    if (style_.position == Position::in_flow || child.style().position == Position::fixed) {
      container_.anchor(child, {}, size_);
      return;
    }
    const auto padding = padding_of(style_, container_.question.padding_basis);
    PerAxis<double> corner{};
    PerAxis<double> size{};
    for (const Axis axis : {Axis::x, Axis::y}) {
      const GridTracks& tracks = tracks_[axis];
      const auto [start, end] = lines_out_of_flow(child.style(), axis, tracks.counts());
      const auto outside = ends(padding, axis, style_.right_to_left);
      corner[axis] = start < 0 ? -outside.start : tracks.start_of(start);
      const double far = end < 0 ? size_[axis] + outside.end : tracks.end_before(end);
      size[axis] = not_negative(far - corner[axis]);
    }
    container_.anchor(child, corner, size);
  }

  const Container& container_;
  const Style& style_;
  PerAxis<double> size_;
  PerAxis<GridTracks> tracks_;
  Scratch<Box*> boxes_;
  Scratch<GridArea> areas_;
  Scratch<double> ascents_;  ///< for each row, if any item aligns by its baseline
};

}  // namespace

double answer_as_grid(const Container& container) { return Grid(container).answer(); }

}  // namespace weft::layout
