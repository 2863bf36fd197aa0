#include "item.hpp"

namespace weft::layout {

Item::Item(Pass& pass, Box& child, PerAxis<double> containing_block, bool right_to_left)
    : box(&child), basis(containing_block), pass_(&pass) {
  const Style& own = style();
  // Left at zero where it is not used, so that more questions are the same.
  if (is_percent(own.padding.top) || is_percent(own.padding.right) ||
      is_percent(own.padding.bottom) || is_percent(own.padding.left)) {
    padding_basis_ = static_cast<float>(or_else(basis.x, 0));
  }
  const auto edges = frame_of(own, padding_basis_);
  frame = {edges.left + edges.right, edges.top + edges.bottom};

  const auto resolve_axis = [&](Axis axis, Length size, Length min, Length max) {
    preferred[axis] = resolve_size(size, axis, basis[axis]);
    limits[axis] = {or_else(resolve_size(min, axis, basis[axis]), frame[axis]),
                    or_else(resolve_size(max, axis, basis[axis]), unlimited)};
    const auto [start, end] = ends(own.margin, axis, right_to_left);
    margin[axis] = {or_else(resolve(start, basis.x), 0), or_else(resolve(end, basis.x), 0)};
    auto_margin[axis] = {is_auto(start), is_auto(end)};
  };
  resolve_axis(Axis::x, own.width, own.min_width, own.max_width);
  resolve_axis(Axis::y, own.height, own.min_height, own.max_height);
  ratio = as_ratio(own.aspect_ratio) > 0 ? own.aspect_ratio : box->natural_ratio_;
}

double Item::resolve_size(Length length, Axis axis, double whole) const {
  const double size = resolve(length, whole);
  if (!known(size)) return unknown;
  return std::max(frame[axis], style().border_box ? size : size + frame[axis]);
}

double Item::through_ratio(Axis axis, double other) const {
  const auto scale = [&](double size) {
    // The tolerance is for a ratio such as 4/3, which a float cannot hold.
    return snap((axis == Axis::x ? size * ratio : size / ratio) * (1 + 1e-7));
  };
  if (style().border_box && as_ratio(style().aspect_ratio) > 0) {
    return std::max(frame[axis], scale(other));
  }
  return scale(other - frame[across(axis)]) + frame[axis];
}

double Item::definite_height(double imposed) const {
  return known(imposed) || !known(preferred.y) ? imposed : limits.y.clamp(preferred.y);
}

Limits Item::transferred_limits(Axis axis) const {
  const auto [min, max] = limits[across(axis)];
  return {through_ratio(axis, min),
          max < unlimited ? through_ratio(axis, std::max(min, max)) : unlimited};
}

bool Item::content_overrides_ratio(Axis axis) const {
  if (axis == Axis::y && is_percent(style().height)) return false;
  return ratio > 0 && is_auto(min_size_of(style(), axis)) && !is_scroll_container(style()) &&
         kind() != Content::Kind::image;
}

double Item::intrinsic_width(double room, double imposed) const {
  Question question{.padding_basis = padding_basis_};
  const double fixed = definite_height(imposed);
  if ((known(fixed) || limits.y.max < unlimited || limits.y.min > frame.y) && !box->content_ &&
      ask({.goal = Goal::width_follows_height}).value != 0) {
    question.height = fixed;
    question.min_height = or_else(fixed, limits.y.min);
    question.max_height = or_else(fixed, limits.y.clamp(unlimited));
  }
  if (room == least_room) return ask(question.with(Goal::min_width)).value;
  const double widest = ask(question.with(Goal::max_width)).value;
  return widest <= room ? widest : std::max(room, ask(question.with(Goal::min_width)).value);
}

double Item::content_width(double room, double imposed) const {
  if (ratio == 0) return intrinsic_width(room, imposed);
  const double fixed = definite_height(imposed);
  if (known(fixed)) return through_ratio(Axis::x, fixed);
  return transferred_limits(Axis::x).clamp(intrinsic_width(room));
}

Limits Item::width_limits(double room, double imposed) const {
  const Style& own = style();
  Limits result = limits.x;
  if (is_intrinsic(own.min_width)) {
    result.min = content_width(room_for(own.min_width, room), imposed);
  }
  if (is_intrinsic(own.max_width)) {
    result.max = content_width(room_for(own.max_width, room), imposed);
  }
  return result;
}

double Item::width(Fit fit, double room, double imposed) const {
  Limits allowed = width_limits(room, imposed);
  if (known(preferred.x)) return allowed.clamp(preferred.x);

  const bool is_automatic = !is_intrinsic(style().width);
  if (is_automatic && fit == Fit::stretch) return allowed.clamp(room);
  const bool from_ratio = ratio > 0 && known(definite_height(imposed));
  if (known(preferred.y) && content_overrides_ratio(Axis::x)) {
    allowed.min = allowed.clamp(intrinsic_width(least_room, imposed));
  }
  if (is_automatic && fit == Fit::normal && !from_ratio) {
    return allowed.clamp(ratio > 0 ? transferred_limits(Axis::x).clamp(room) : room);
  }
  return allowed.clamp(content_width(room_for(style().width, room), imposed));
}

double Item::contribution(double room) const {
  const bool is_compressible = room == least_room && kind() != Content::Kind::text &&
                               (is_percent(style().width) || is_percent(style().max_width));
  return margin.x.sum() + (is_compressible ? limits.x.min : width(Fit::content, room));
}

bool Item::width_follows_height() const {
  return ratio > 0 || (!box->content_ && ask({.goal = Goal::width_follows_height}).value != 0);
}

double Item::intrinsic_height(double width) const {
  return ask({.width = width, .min_height = frame.y, .padding_basis = padding_basis_}).value;
}

Limits Item::height_limits(double width) const {
  const auto content = [&] {
    return ratio > 0 ? through_ratio(Axis::y, width) : intrinsic_height(width);
  };
  return {is_intrinsic(style().min_height) ? content() : limits.y.min,
          is_intrinsic(style().max_height) ? content() : limits.y.max};
}

void Item::stretch_height(double area) {
  if (is_auto(style().height)) preferred.y = area - margin.y.sum();
}

Question Item::at(double width) const {
  const Limits allowed = height_limits(width);
  if (known(preferred.y)) return at(width, allowed.clamp(preferred.y));
  Question question{.width = width,
                    .min_height = allowed.min,
                    .max_height = allowed.clamp(unlimited),
                    .padding_basis = padding_basis_};
  if (ratio > 0) {
    question.height = question.min_height = allowed.clamp(through_ratio(Axis::y, width));
    if (!content_overrides_ratio(Axis::y)) question.max_height = question.height;
  }
  return question;
}

Question Item::at(double width, double imposed, bool definite) const {
  return {.width = width,
          .height = definite ? imposed : unknown,
          .min_height = imposed,
          .max_height = imposed,
          .padding_basis = padding_basis_};
}

Question Item::within(PerAxis<double> area, PerAxis<Fit> fit) const {
  const bool stretches = fit.y != Fit::content && is_auto(style().height) && known(area.y);
  const double filling = stretches ? limits.y.clamp(area.y - margin.y.sum()) : unknown;
  // Where both axes would stretch, a ratio takes the height from the width.
  const bool ratio_decides = ratio > 0 && fit.y == Fit::normal;
  const bool width_first = ratio_decides && fit.x != Fit::content;
  const double used = width(fit.x, area.x - margin.x.sum(), width_first ? unknown : filling);
  if (!stretches || ratio_decides) return at(used);
  return at(used, height_limits(used).clamp(area.y - margin.y.sum()));
}

double Item::height(const Question& question) const {
  return question.min_height == question.max_height ? question.min_height : ask(question).value;
}

double Item::own_baseline(const Question& question) const {
  const double found = ask(question.with(Goal::baseline)).value;
  if (!known(found) || !is_scroll_container(style())) return found;
  return Limits{0, height(question)}.clamp(found);
}

double Item::baseline(const Question& question) const {
  const double found = own_baseline(question);
  return known(found) ? found : height(question);
}

Alignment Item::alignment(Axis axis, Alignment wanted) const {
  const auto [start, end] = auto_margin[axis];
  if (start) return end ? Alignment::safe_center : Alignment::safe_end;
  return end ? Alignment::start : wanted;
}

Fit Item::fit_for(Alignment alignment) const {
  if (alignment == Alignment::stretch) return Fit::stretch;
  const bool stretches = alignment == Alignment::normal && kind() != Content::Kind::image;
  return stretches ? Fit::normal : Fit::content;
}

}  // namespace weft::layout
