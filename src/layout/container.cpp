#include "container.hpp"

namespace weft::layout {

Container::Container(Pass& pass, const Style& own_style, std::span<Box* const> boxes,
                     const Question& asked)
    : style(own_style), children(boxes), question(asked), pass_(&pass) {
  const auto edges = frame_of(style, question.padding_basis);
  frame = {ends(edges, Axis::x, style.right_to_left), ends(edges, Axis::y, false)};
  size = {not_negative(question.width - frame.x.sum()),
          not_negative(question.height - frame.y.sum())};
  heights = {not_negative(question.min_height - frame.y.sum()),
             not_negative(question.max_height - frame.y.sum())};
}

Answer Container::answer() const {
  if (wants(Goal::width_follows_height)) return {.value = width_follows_height() ? 1.0 : 0.0};
  if (wants(Goal::arrange)) {
    for (Box* child : children) {
      if (child->style().display == Display::none) Pass::hide(*child);
    }
  }
  return with_frame(answer_inside());
}

Answer Container::answer_inside() const {
  switch (style.display) {
    case Display::flex: return {.value = answer_as_flex(*this)};
    case Display::grid: return {.value = answer_as_grid(*this)};
    default: return answer_as_block(*this);
  }
}

Answer Container::answer_for(Content& content) const {
  if (wants(Goal::min_width)) return with_frame({.value = snap_up(content.min_content_width())});
  if (wants(Goal::max_width)) return with_frame({.value = snap_up(content.max_content_width())});
  const Content::Extent extent = content.extent_at(size.x);
  if (wants(Goal::height)) return with_frame({.value = snap_up(extent.height)});
  const bool has_line = extent.height > 0 && content.kind() != Content::Kind::image;
  return with_frame({.value = has_line ? snap(extent.baseline) : unknown});
}

bool Container::width_follows_height() const {
  if (style.display == Display::flex && is_column(style) && style.flex_wrap != FlexWrap::no_wrap) {
    return true;
  }
  if (style.display == Display::grid && !style.template_rows.repeated.empty()) return true;
  return std::ranges::any_of(children, [&](Box* child) {
    const Style& own = child->style();
    const bool can_take_height =
        has_percent_height(own) || (style.display != Display::block && is_auto(own.height));
    return is_in_flow(own) && can_take_height &&
           item(*child, {unknown, unknown}).width_follows_height();
  });
}

Answer Container::with_frame(Answer inside) const {
  if (wants_width()) inside.value = not_negative(inside.value) + frame.x.sum();
  if (wants(Goal::height)) inside.value = heights.clamp(inside.value) + frame.y.sum();
  if (wants(Goal::baseline)) inside.value += frame.y.start;
  return inside;
}

geometry::Rect Container::physical(PerAxis<double> corner, PerAxis<double> extent) const {
  const double start = frame.x.start + corner.x;
  return {.x = style.right_to_left ? question.width - start - extent.x : start,
          .y = frame.y.start + corner.y,
          .width = extent.x,
          .height = extent.y};
}

void Container::place(const Item& item, PerAxis<double> corner, const Question& sized,
                      double height) const {
  if (item.style().position == Position::relative) {
    for (const Axis axis : {Axis::x, Axis::y}) {
      const auto [start, end] = ends(item.style().inset, axis, style.right_to_left);
      const double whole = item.basis[axis];
      corner[axis] += or_else(resolve(start, whole), -or_else(resolve(end, whole), 0));
    }
  }
  Pass::place(*item.box, physical(corner, {sized.width, height}), sized.with(Goal::arrange));
}

void Container::anchor(Box& child, PerAxis<double> corner, PerAxis<double> extent) const {
  Pass::anchor(child, physical(corner, extent));
}

}  // namespace weft::layout
