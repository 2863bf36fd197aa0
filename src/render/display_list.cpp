#include <weft/render/display_list.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "plane.hpp"

namespace weft::render {
namespace {

/// A blur with a smaller standard deviation would have a harder edge than no blur at all.
constexpr float least_sigma = 0.3F;
constexpr float most_sigma = 1 << 16;

bool is_visible(Rgba color) { return (color & 0xFF) != 0; }
bool is_opaque(Rgba color) { return (color & 0xFF) == 0xFF; }

Transform transform_of(double a, double b, double c, double d, double x, double y) {
  return {.a = static_cast<float>(a),
          .b = static_cast<float>(b),
          .c = static_cast<float>(c),
          .d = static_cast<float>(d),
          .x = static_cast<float>(x),
          .y = static_cast<float>(y)};
}

/// The inverse of a transform that is followed by a move.
Transform inverse_of(const Transform& transform, geometry::Point move) {
  const double determinant =
      (double{transform.a} * transform.d) - (double{transform.b} * transform.c);
  const double a = transform.d / determinant;
  const double b = -transform.b / determinant;
  const double c = -transform.c / determinant;
  const double d = transform.a / determinant;
  const double x = transform.x + move.x;
  const double y = transform.y + move.y;
  return transform_of(a, b, c, d, -(a * x) - (c * y), -(b * x) - (d * y));
}

/// CSS's gradient line passes through the centre, and is just long enough to reach two corners.
Transform gradient_line(const geometry::Rect& rect, float degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  const double across = std::sin(angle);
  const double down = -std::cos(angle);
  const double length = std::abs(rect.width * across) + std::abs(rect.height * down);
  const double middle =
      ((rect.x + (rect.width / 2)) * across) + ((rect.y + (rect.height / 2)) * down);
  return transform_of(across / length, 0, down / length, 0, 0.5 - (middle / length), 0);
}

/// What a border leaves. Its corners are not its own: they share their centres with the outline's.
Outline hole_in(const Outline& outline, const geometry::Edges<float>& widths) {
  const auto narrowed = [](Outline::Extent extent, float before, float after) {
    const float from = std::min(extent.from + std::max(0.0F, before), extent.to);
    return Outline::Extent{.from = from, .to = std::max(extent.to - std::max(0.0F, after), from)};
  };
  return {.x = narrowed(outline.x, widths.left, widths.right),
          .y = narrowed(outline.y, widths.top, widths.bottom)};
}

/// Up to its straight left and right edges, but short of its corners.
PixelRect waist_of(const Outline& outline) {
  const PixelRect all = pixels_inside(outline, 0);
  const PixelRect core = pixels_inside(outline, outline.radius);
  return {.x = all.x, .y = core.y, .width = all.width, .height = core.height};
}

std::int64_t nearest_pixel(double at) { return std::llround(std::clamp(at, -1e15, 1e15)); }

}  // namespace

void DisplayList::clear() {
  quads_.clear();
  shapes_.clear();
  groups_.clear();
  context_ = {};
}

void DisplayList::fill(const RoundedRect& shape, Rgba color) {
  if (!is_visible(color)) return;
  add_box({.kind = Quad::Kind::fill, .color = color},
          {.outline = outline_of(placed(shape), shape.radius)}, is_opaque(color));
}

void DisplayList::fill(const RoundedRect& shape, const Gradient& gradient) {
  const geometry::Rect rect = placed(shape);
  const Transform line = gradient_line(rect, gradient.degrees);
  if (!is_usable(line)) return;
  add_box({.kind = Quad::Kind::gradient, .color = gradient.from},
          {.outline = outline_of(rect, shape.radius), .source = line, .last_color = gradient.to},
          is_opaque(gradient.from & gradient.to));
}

void DisplayList::border(const RoundedRect& shape, const geometry::Edges<float>& widths,
                         Rgba color) {
  if (!is_visible(color) || widths == geometry::Edges<float>{}) return;
  const Outline outline = outline_of(placed(shape), shape.radius);
  const Outline hole = hole_in(outline, widths);
  add({.kind = Quad::Kind::border, .color = color, .bounds = pixels_around(outline)},
      {.outline = outline,
       .hole = hole,
       .core = pixels_inside(outline, outline.radius) & pixels_inside(hole, 0)});
}

void DisplayList::shadow(const RoundedRect& shape, float blur, Rgba color,
                         const RoundedRect& caster) {
  if (!is_visible(color)) return;
  const float sigma = blur / 2 >= least_sigma ? std::min(blur / 2, most_sigma) : 0;
  const Outline outline = outline_of(placed(shape), shape.radius);
  const Outline hole = outline_of(placed(caster), caster.radius);
  add({.kind = Quad::Kind::shadow, .color = color, .bounds = pixels_around(outline, 3 * sigma)},
      {.outline = outline,
       .hole = hole,
       .core = pixels_inside(outline, outline.radius + (3 * sigma) + 1) &
               pixels_inside(hole, hole.radius),
       .sigma = sigma},
      waist_of(hole));
}

void DisplayList::image(const Bitmap& bitmap, const RoundedRect& shape) {
  add_image(bitmap, placed(shape), shape.radius, 1);
}

void DisplayList::push_clip(const RoundedRect& shape) {
  push_mask(outline_of(placed(shape), shape.radius), 1);
}

void DisplayList::push_layer(PixelRect bounds, float opacity, const Transform& transform) {
  opacity = std::min(opacity, 1.0F);
  if (!(opacity > 0) || !is_usable(transform)) {
    push_mask({}, 1);
  } else if (transform.only_moves()) {
    const geometry::Point to = context_.offset + geometry::Point{transform.x, transform.y};
    const PixelRect moved = pixels_around(outline_of(rect_cast<double>(bounds).moved(to.x, to.y)));
    push_mask(outline_of(rect_cast<double>(moved)), opacity);
    context_.offset = to;
    context_.glyph_x = nearest_pixel(to.x);
    context_.glyph_y = nearest_pixel(to.y);
  } else {
    push_transform(on_plane(bounds), opacity, transform);
  }
}

geometry::Rect DisplayList::placed(const RoundedRect& shape) const {
  return rect_cast<double>(shape.rect).moved(context_.offset.x, context_.offset.y);
}

/// Adds the quad, or the strips of it that surround `except`.
void DisplayList::add(Quad quad, const Shape& shape, PixelRect except) {
  const PixelRect all = quad.bounds & context_.clip;
  if (all.empty()) return;
  quad.shape = shapes_.size();
  shapes_.push_back(shape);
  const PixelRect gap = except & all;
  if (gap.empty()) {
    add_part(quad, all);
    return;
  }
  add_part(quad, PixelRect::between(all.x, all.y, all.right(), gap.y));
  add_part(quad, PixelRect::between(all.x, gap.y, gap.x, gap.bottom()));
  add_part(quad, PixelRect::between(gap.right(), gap.y, all.right(), gap.bottom()));
  add_part(quad, PixelRect::between(all.x, gap.bottom(), all.right(), all.bottom()));
}

void DisplayList::add_part(const Quad& quad, PixelRect part) {
  if (!part.empty()) quads_.emplace_back(quad).bounds = part;
}

void DisplayList::add_box(Quad quad, Shape shape, bool opaque) {
  quad.bounds = pixels_around(shape.outline);
  shape.core = pixels_inside(shape.outline, shape.outline.radius);
  if (opaque) shape.opaque = pixels_covered(shape.outline) & context_.clear;
  add(quad, shape);
}

void DisplayList::add_image(const Bitmap& bitmap, const geometry::Rect& rect, float radius,
                            float opacity) {
  if (bitmap.format != Bitmap::Format::color || bitmap.bytes.empty()) return;
  const double across = bitmap.width / rect.width;
  const double down = bitmap.height / rect.height;
  const Transform source = transform_of(across, 0, 0, down, bitmap.left - (rect.x * across),
                                        bitmap.top - (rect.y * down));
  if (!is_usable(source)) return;
  add_box({.kind = Quad::Kind::image, .bitmap = &bitmap},
          {.outline = outline_of(rect, radius), .source = source, .opacity = opacity}, false);
}

void DisplayList::push(const Quad& opening, const Shape& shape, PixelRect except) {
  const std::size_t first = quads_.size();
  add(opening, shape, except);
  groups_.push_back({.outer = context_, .first = first, .last = quads_.size()});
}

// Painting in place, then mixing with what was there before, comes to the same as painting apart.
// So a clip costs nothing but at its soft edges, and no other quad needs to know of it.
void DisplayList::push_mask(const Outline& outline, float opacity) {
  const PixelRect bounds = pixels_around(outline);
  const PixelRect clear = opacity == 1 ? waist_of(outline) : PixelRect{};
  push({.kind = Quad::Kind::save, .bounds = bounds},
       {.outline = outline, .core = pixels_inside(outline, outline.radius), .opacity = opacity},
       clear);
  context_.clip = on_plane(context_.clip & bounds);
  context_.clear = on_plane(context_.clear & clear);
}

void DisplayList::push_transform(PixelRect bounds, float opacity, const Transform& transform) {
  const geometry::Point offset = context_.offset;
  const Transform source = inverse_of(transform, offset);
  if (bounds.empty() || !is_usable(source) || context_.layer_depth == max_layer_depth) {
    push_mask({}, 1);
    return;
  }
  // Filtering spreads a pixel of the layer by half of itself, and by half of one of the target's.
  const geometry::Rect spread = mapped(rect_cast<double>(bounds).grown(0.5), transform);
  const PixelRect shown = pixels_around(outline_of(spread.moved(offset.x, offset.y)));
  push({.kind = Quad::Kind::layer, .bounds = shown},
       {.outline = outline_of(rect_cast<double>(shown)),
        .hole = outline_of(rect_cast<double>(bounds)),
        .core = shown,
        .source = source,
        .opacity = opacity});
  if (!shown.touches(context_.clip)) bounds = {};
  context_ = {.clip = bounds, .clear = bounds, .layer_depth = context_.layer_depth + 1};
}

void DisplayList::pop() {
  if (groups_.empty()) return;
  const Group group = groups_.back();
  groups_.pop_back();
  context_ = group.outer;
  for (std::size_t index = group.last; index-- > group.first;) {
    const Quad opening = quads_[index];
    if (opening.kind == Quad::Kind::layer) {
      shapes_[opening.shape].end = quads_.size();
    } else {
      quads_.emplace_back(opening).kind = Quad::Kind::restore;
    }
  }
}

}  // namespace weft::render
