// CSS Flexible Box Layout 1, section 9.

#include "alignment.hpp"
#include "container.hpp"
#include "flex_line.hpp"
#include "scratch.hpp"

namespace weft::layout {
namespace {

struct FlexLine {
  std::span<FlexItem> items;
  double main = 0;  ///< with margins and gaps
  double cross = 0;
  double ascent = unknown;  ///< of the items that align by their baselines
  double cross_start = 0;
};

/// Positions are measured from the main-start and cross-start sides until `corner_of`.
class Flexbox {
 public:
  explicit Flexbox(const Container& container)
      : container_(container),
        style_(container.style),
        main_(is_column(style_) ? Axis::y : Axis::x),
        cross_(across(main_)),
        wraps_(style_.flex_wrap != FlexWrap::no_wrap),
        size_(container.size) {
    reversed_[main_] = is_reversed(style_);
    reversed_[cross_] = style_.flex_wrap == FlexWrap::wrap_reverse;
    for (const Axis axis : {Axis::x, Axis::y}) {
      gap_[axis] = resolve_spacing(gap_of(style_, axis), size_[axis]);
    }
    items_.reserve(container.children.size());
    for (Box* child : container.children) {
      if (!is_in_flow(child->style())) continue;
      FlexItem& item = items_.emplace_back(container.item(*child, size_));
      item.cross_alignment = item.alignment(cross_, self_alignment(item.style(), style_, Axis::y));
      // The size of a single line can be known from the start: section 9.8.
      if (is_row() && !wraps_ && stretches(item)) item.stretch_height(size_.y);
    }
  }

  double answer() {
    if (container_.wants_width()) return is_row() ? row_width() : column_width();

    const double longest_line = break_lines();
    if (!is_row()) {
      if (container_.wants(Goal::height)) return longest_line;
      size_.y = container_.heights.clamp(longest_line);
    }
    for (FlexLine& line : lines_) flex_line(line);
    const double all_lines = measure_lines();
    if (is_row()) {
      if (container_.wants(Goal::height)) return all_lines;
      size_.y = container_.heights.clamp(all_lines);
    }
    align_lines(all_lines);
    if (container_.wants(Goal::baseline)) return baseline();
    arrange();
    return 0;
  }

 private:
  bool is_row() const { return main_ == Axis::x; }

  bool stretches(const FlexItem& item) const {
    return is_auto(size_of(item.style(), cross_)) && (item.cross_alignment == Alignment::normal ||
                                                      item.cross_alignment == Alignment::stretch);
  }

  double room_for_width(const Item& item) const {
    return or_else(size_.x - item.margin.x.sum(), container_.intrinsic_room());
  }

  /// In a column, an item's width before its line has one.
  double early_width(const FlexItem& item, double height = unknown) const {
    const bool fills = !wraps_ && stretches(item);
    return item.width(fills ? Fit::stretch : Fit::content, room_for_width(item), height);
  }

  // Intrinsic widths: section 9.9, as browsers have it.

  double row_width() {
    const double room = container_.intrinsic_room();
    if (wraps_ && room == least_room) return widest_contribution(room);
    double sum = -gap_.x;
    for (FlexItem& item : items_) {
      sum += gap_.x + flexed_contribution(item, item.contribution(room));
    }
    return wraps_ ? std::max(sum, widest_contribution(least_room)) : sum;
  }

  /// An item that cannot flex from its basis to its contribution counts as its basis.
  double flexed_contribution(FlexItem& item, double contribution) const {
    if (item.style().flex_basis.unit != Unit::px) return contribution;
    find_base_size(item);
    const double outer_base = item.base + item.margin.x.sum();
    const float factor =
        outer_base > contribution ? item.style().flex_shrink : item.style().flex_grow;
    return as_factor(factor) == 0 ? item.main + item.margin.x.sum() : contribution;
  }

  double column_width() {
    if (wraps_ && container_.wants(Goal::max_width)) {
      break_lines();
      return measure_lines();
    }
    return widest_contribution(container_.intrinsic_room());
  }

  double widest_contribution(double room) const {
    double widest = 0;
    for (const FlexItem& item : items_) widest = std::max(widest, item.contribution(room));
    return widest;
  }

  // Main sizes: sections 9.2, 9.3 and 4.5.

  /// The height of an item's content is found as if it had no `height`.
  double width_for_content(const FlexItem& item) const {
    if (!known(item.preferred.y)) return item.cross;
    FlexItem unsized = item;
    unsized.preferred.y = unknown;
    return early_width(unsized);
  }

  double content_size(const FlexItem& item, double room) const {
    if (is_row()) return item.content_width(room);
    const double width = width_for_content(item);
    return item.ratio > 0 ? item.through_ratio(Axis::y, width) : item.intrinsic_height(width);
  }

  void find_base_size(FlexItem& item) const {
    const Style& style = item.style();
    if (is_row()) {
      item.main_limits = item.width_limits(room_for_width(item));
    } else {
      item.cross = early_width(item);
      item.main_limits = item.height_limits(item.cross);
    }
    const Length basis = is_auto(style.flex_basis) ? size_of(style, main_) : style.flex_basis;
    item.base = item.resolve_size(basis, main_, container_.size[main_]);
    item.base_is_definite = known(item.base);
    if (!item.base_is_definite) {
      item.base = content_size(
          item, is_intrinsic(basis) ? room_for(basis, room_for_width(item)) : most_room);
    }
    item.minimum_is_pending = is_auto(min_size_of(style, main_)) && !is_scroll_container(style);
    const bool may_be_below_minimum =
        item.base_is_definite ? !(item.base >= item.preferred[main_]) : item.ratio > 0;
    if (may_be_below_minimum) find_automatic_minimum(item);
    item.main = item.main_limits.clamp(item.base);
  }

  void find_automatic_minimum(FlexItem& item) const {
    if (!std::exchange(item.minimum_is_pending, false)) return;
    double content = content_size(item, least_room);
    if (is_row() && known(item.preferred.y) && item.content_overrides_ratio(Axis::x)) {
      content = std::max(content, item.intrinsic_width(least_room));
    } else if (!is_row() && item.content_overrides_ratio(Axis::y)) {
      const double intrinsic = item.intrinsic_height(width_for_content(item));
      content = std::max(content, item.transferred_limits(Axis::y).clamp(intrinsic));
    }
    const bool is_compressible =
        is_row() && item.kind() != Content::Kind::text && is_percent(item.style().width);
    const double specified = is_compressible ? 0 : or_else(item.preferred[main_], unlimited);
    item.main_limits.min = item.main_limits.clamp(std::min(content, specified));
  }

  /// Returns the length of the longest.
  double break_lines() {
    const double room = or_else(size_[main_], container_.heights.max);
    double longest_line = 0;
    for (FlexItem& item : items_) {
      find_base_size(item);
      const double outer = item.main + item.margin[main_].sum();
      if (lines_.empty() || (wraps_ && lines_.back().main + gap_[main_] + outer > room)) {
        lines_.push_back({.items = {&item, 1}, .main = outer});
      } else {
        FlexLine& line = lines_.back();
        line.items = {line.items.data(), line.items.size() + 1};
        line.main += gap_[main_] + outer;
      }
    }
    for (const FlexLine& line : lines_) longest_line = std::max(longest_line, line.main);
    return longest_line;
  }

  void flex_line(FlexLine& line) const {
    const double free = size_[main_] - line.main;
    if (free == 0) return;
    double sizes = 0;
    for (FlexItem& item : line.items) {
      sizes += item.main;
      if (free < 0 && item.style().flex_shrink > 0) find_automatic_minimum(item);
    }
    flex(line.items, main_, sizes + free);
    line.main -= sizes;
    for (const FlexItem& item : line.items) line.main += item.main;
  }

  // Cross sizes: section 9.4.

  /// In a column, an item's flexed height if percentages may refer to it: section 9.8.
  double definite_main(const FlexItem& item) const {
    return known(container_.size.y) || item.base_is_definite || item.ratio > 0 ? item.main
                                                                               : unknown;
  }

  Question sized_in(const FlexItem& item, const FlexLine& line) const {
    const double room = line.cross - item.margin[cross_].sum();
    if (is_row()) {
      if (!stretches(item)) return item.at(item.main);
      return item.at(item.main, item.height_limits(item.main).clamp(room));
    }
    const double width =
        item.width(stretches(item) ? Fit::stretch : Fit::content, room, definite_main(item));
    return item.at(width, item.main, known(definite_main(item)));
  }

  void measure_cross(FlexItem& item) const {
    if (is_row()) {
      item.cross = item.height(item.at(item.main));
    } else if (known(size_.x)) {
      item.cross = early_width(item, definite_main(item));
    }
  }

  /// In a column, where text has no baseline to offer, it is the left edge.
  double cross_baseline(const FlexItem& item) const {
    if (is_row()) return item.baseline(item.at(item.main));
    return style_.right_to_left ? item.cross : 0;
  }

  void measure_line(FlexLine& line) const {
    double descent = -unlimited;
    for (FlexItem& item : line.items) {
      measure_cross(item);
      const double outer = item.cross + item.margin[cross_].sum();
      if (item.cross_alignment != Alignment::baseline) {
        line.cross = std::max(line.cross, outer);
        continue;
      }
      const double from_start = item.margin[cross_].start + cross_baseline(item);
      item.ascent = reversed_[cross_] ? outer - from_start : from_start;
      line.ascent = std::max(or_else(line.ascent, item.ascent), item.ascent);
      descent = std::max(descent, outer - item.ascent);
      line.cross = std::max(line.cross, line.ascent + descent);
    }
  }

  /// Returns their total, with gaps.
  double measure_lines() {
    double total = 0;
    for (FlexLine& line : lines_) {
      measure_line(line);
      total += line.cross + gap_[cross_];
    }
    return lines_.empty() ? 0 : total - gap_[cross_];
  }

  // Alignment: sections 9.5, 9.6 and 8.5.

  void align_lines(double all_lines) {
    if (!wraps_) {
      if (!lines_.empty()) lines_.front().cross = size_[cross_];
      return;
    }
    const Alignment alignment = style_.align_content;
    const double free = size_[cross_] - all_lines;
    const bool grows =
        free > 0 && (alignment == Alignment::normal || alignment == Alignment::stretch);
    Shares growth(grows ? free : 0, static_cast<double>(lines_.size()));
    const Distribution spread(alignment, free, lines_.size(), reversed_[cross_]);
    double next = 0;
    for (std::size_t index = 0; FlexLine& line : lines_) {
      line.cross += growth.take(1);
      line.cross_start = next + spread.shift(index++);
      next += line.cross + gap_[cross_];
    }
  }

  /// The corner of the border box, from that of the margin box.
  PerAxis<double> corner_of(const FlexItem& item, PerAxis<double> start,
                            PerAxis<double> outer) const {
    for (const Axis axis : {Axis::x, Axis::y}) {
      if (reversed_[axis]) start[axis] = size_[axis] - start[axis] - outer[axis];
      start[axis] += item.margin[axis].start;
    }
    return start;
  }

  /// Calls `visit(item, corner, question, height)` for each item of the line.
  template <class Visit>
  void position(const FlexLine& line, Visit visit) const {
    const double free = size_[main_] - line.main;
    int auto_margins = 0;
    for (const FlexItem& item : line.items) {
      auto_margins += item.auto_margin[main_].start + item.auto_margin[main_].end;
    }
    const bool margins_take_all = free > 0 && auto_margins > 0;
    Shares margins(margins_take_all ? free : 0, auto_margins);
    const Distribution spread(style_.justify_content, margins_take_all ? 0 : free,
                              line.items.size(), reversed_[main_]);
    double next = 0;
    for (std::size_t index = 0; const FlexItem& item : line.items) {
      const Question question = sized_in(item, line);
      const double height = is_row() && !stretches(item) ? item.cross : question.min_height;
      const PerAxis outer{question.width + item.margin.x.sum(), height + item.margin.y.sum()};
      const auto auto_margin = item.auto_margin[main_].flipped_if(reversed_[main_]);
      if (auto_margin.start) next += margins.take(1);

      PerAxis<double> start{};
      start[main_] = next + spread.shift(index++);
      start[cross_] =
          line.cross_start +
          (item.cross_alignment == Alignment::baseline
               ? line.ascent - item.ascent
               : align(item.cross_alignment, line.cross - outer[cross_], reversed_[cross_]));
      visit(item, corner_of(item, start, outer), question, height);

      next += outer[main_] + gap_[main_];
      if (auto_margin.end) next += margins.take(1);
    }
  }

  double baseline() const {
    if (lines_.empty()) return unknown;
    const FlexLine& line = reversed_[cross_] ? lines_.back() : lines_.front();
    if (is_row() && known(line.ascent)) {
      const double from_cross_start = line.cross_start + line.ascent;
      return reversed_.y ? size_.y - from_cross_start : from_cross_start;
    }
    const FlexItem& first = reversed_[main_] ? line.items.back() : line.items.front();
    double found = unknown;
    position(line,
             [&](const FlexItem& item, PerAxis<double> corner, const Question& sized, double) {
               if (&item == &first) found = corner.y + item.baseline(sized);
             });
    return found;
  }

  void arrange() const {
    for (const FlexLine& line : lines_) {
      position(line, [&](const auto&... placement) { container_.place(placement...); });
    }
    if (items_.size() == container_.children.size()) return;
    for (Box* child : container_.children) {
      if (is_out_of_flow(child->style())) container_.anchor(*child, {}, size_);
    }
  }

  const Container& container_;
  const Style& style_;
  Axis main_;
  Axis cross_;
  bool wraps_;
  PerAxis<bool> reversed_{};
  PerAxis<double> size_;
  PerAxis<double> gap_;
  Scratch<FlexItem> items_;
  Scratch<FlexLine> lines_;
};

}  // namespace

double answer_as_flex(const Container& container) { return Flexbox(container).answer(); }

}  // namespace weft::layout
