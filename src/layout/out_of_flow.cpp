#include "out_of_flow.hpp"

#include "alignment.hpp"
#include "item.hpp"

namespace weft::layout {
namespace {

/// Which point of a box is held in place: 0 for its left or top, 1 for its right or bottom.
using Bias = double;

Bias bias_of(Alignment alignment, bool reversed, bool flipped) {
  const Bias along_flow = align(alignment, 1, reversed);
  return reversed != flipped ? 1 - along_flow : along_flow;
}

/// How its parent would align it, if it were alone there.
Bias static_bias(const Style& style, const Style& parent, Axis axis) {
  const bool flipped = axis == Axis::x && parent.right_to_left;
  if (parent.display != Display::flex) {
    return bias_of(self_alignment(style, parent, axis), false, flipped);
  }
  if (is_column(parent) == (axis == Axis::y)) {
    return bias_of(parent.justify_content, is_reversed(parent), flipped);
  }
  const Alignment alignment = self_alignment(style, parent, Axis::y);
  return bias_of(alignment == Alignment::baseline ? Alignment::start : alignment,
                 parent.flex_wrap == FlexWrap::wrap_reverse, flipped);
}

Ends<double> edges_of(const geometry::Rect& rect, Axis axis) {
  return axis == Axis::x ? Ends{rect.x, rect.right()} : Ends{rect.y, rect.bottom()};
}

/// One axis of the inset-modified containing block, from left to right or top to bottom.
class InsetBlock {
 public:
  InsetBlock(const Item& item, Axis axis, const Style& parent, const geometry::Rect& static_area,
             const geometry::Rect& containing_block, bool right_to_left)
      : item_(item),
        axis_(axis),
        whole_(edges_of(containing_block, axis)),
        flipped_(axis == Axis::x && right_to_left),
        alignment_(axis == Axis::x ? item.style().justify_self : item.style().align_self) {
    const auto insets = ends(item.style().inset, axis, false);
    const double start = whole_.start + resolve(insets.start, item.basis[axis]);
    const double end = whole_.end - resolve(insets.end, item.basis[axis]);
    edges_ = {or_else(start, whole_.start), or_else(end, whole_.end)};
    has_both_insets_ = known(start) && known(end);
    if (has_both_insets_) {
      if (end < start) edges_ = flipped_ ? Ends{end, end} : Ends{start, start};
      bias_ = bias_of(alignment_, false, flipped_);
    } else if (known(start) || known(end)) {
      bias_ = known(end) ? 1 : 0;
    } else {
      hold_at(edges_of(static_area, axis), static_bias(item.style(), parent, axis));
    }
  }

  double size() const { return edges_.end - edges_.start; }
  Fit fit() const { return has_both_insets_ ? item_.fit_for(alignment_) : Fit::content; }

  double position(double box_size) const {
    const double outer = box_size + item_.margin[axis_].sum();
    return item_.margin[axis_].start + outer_position(outer);
  }

 private:
  void hold_at(Ends<double> area, Bias bias) {
    bias_ = bias;
    if (bias == 0) {
      edges_.start = area.start;
    } else if (bias == 1) {
      edges_.end = area.end;
    } else {
      const double middle = area.start + snap((area.end - area.start) / 2);
      const double reach = std::min(middle - whole_.start, whole_.end - middle);
      edges_ = {middle - reach, middle + reach};
    }
  }

  double outer_position(double outer) const {
    const double free = size() - outer;
    const auto biased = [&](Bias bias) { return edges_.start + snap(free * bias); };
    if (!has_both_insets_) return biased(bias_);

    const Bias writing_start = flipped_ ? 1 : 0;
    const auto [start_is_auto, end_is_auto] = item_.auto_margin[axis_];
    if (start_is_auto && end_is_auto) {
      return biased(free < 0 && axis_ == Axis::x ? writing_start : 0.5);
    }
    if (start_is_auto || end_is_auto) return biased(start_is_auto ? 1 : 0);
    if (free >= 0 || alignment_ == Alignment::normal) return biased(bias_);
    if (alignment_ >= Alignment::safe_end) return biased(writing_start);

    // It overflows its insets, but is kept inside the containing block as far as it can be.
    const double first = std::min(edges_.start, whole_.start);
    const double last = std::max(edges_.end, whole_.end) - outer;
    if (last < first) return flipped_ ? last : first;
    return std::clamp(biased(bias_), first, last);
  }

  const Item& item_;
  Axis axis_;
  Ends<double> whole_;
  Ends<double> edges_;
  bool flipped_;
  Alignment alignment_;
  bool has_both_insets_;
  Bias bias_ = 0;
};

}  // namespace

Placement place_out_of_flow(Pass& pass, Box& box, const Style& parent,
                            const geometry::Rect& static_area,
                            const geometry::Rect& containing_block, bool right_to_left) {
  const Item item(pass, box, {containing_block.width, containing_block.height}, false);
  const InsetBlock x(item, Axis::x, parent, static_area, containing_block, right_to_left);
  const InsetBlock y(item, Axis::y, parent, static_area, containing_block, right_to_left);
  const Question question = item.within({x.size(), y.size()}, {x.fit(), y.fit()});
  const double height = item.height(question);
  return {{x.position(question.width), y.position(height), question.width, height},
          question.with(Goal::arrange)};
}

}  // namespace weft::layout
