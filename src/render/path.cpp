#include <weft/render/path.hpp>

#include <cairo.h>

#include <algorithm>
#include <cmath>
#include <string>

#include <weft/base/error.hpp>
#include <weft/base/owned.hpp>

#include "path_data.hpp"
#include "plane.hpp"

namespace weft::render {
namespace {

using Cairo = Owned<cairo_t, cairo_destroy>;

static_assert(static_cast<int>(Cap::round) == CAIRO_LINE_CAP_ROUND &&
              static_cast<int>(Cap::square) == CAIRO_LINE_CAP_SQUARE &&
              static_cast<int>(Join::round) == CAIRO_LINE_JOIN_ROUND &&
              static_cast<int>(Join::bevel) == CAIRO_LINE_JOIN_BEVEL);

/// Cairo's fixed-point numbers overflow at eight times this, and a miter adds two widths.
constexpr double path_reach = 1 << 20;

void warn_of_path(std::string_view problem, std::string_view d, std::size_t offset) {
  warn({"bad-path: ", problem, " at byte ", std::to_string(offset), ", before \"",
        d.substr(offset, 24), "\"; the rest is not drawn"});
}

/// The steps that can be drawn.
std::vector<PathStep> usable_steps(std::string_view d, const Transform& transform) {
  auto [steps, mistake] = read_path_data(d);
  const auto is_near = [&](geometry::Point point) {
    const geometry::Rect at = mapped({.x = point.x, .y = point.y}, transform);
    return std::abs(at.x) <= path_reach && std::abs(at.y) <= path_reach;
  };
  const auto far = std::ranges::find_if_not(steps, [&](const PathStep& step) {
    return is_near(step.to) &&
           (step.kind != PathStep::Kind::curve || (is_near(step.first) && is_near(step.second)));
  });
  if (far != steps.end()) {
    warn_of_path("a point is over a million pixels away", d, far->offset);
    steps.erase(far, steps.end());
  } else if (mistake) {
    warn_of_path("the data is not SVG's", d, *mistake);
  }
  return std::move(steps);
}

/// A context that holds the path, ready to paint these pixels.
Cairo trace(const std::vector<PathStep>& steps, const PathPaint& paint, const Transform& transform,
            PixelRect pixels) {
  const Owned<cairo_surface_t, cairo_surface_destroy> surface(
      cairo_image_surface_create(CAIRO_FORMAT_A8, pixels.width, pixels.height));
  Cairo owner(cairo_create(surface.get()));
  cairo_t* const cairo = owner.get();
  const cairo_matrix_t matrix{transform.a, transform.b, transform.c,
                              transform.d, transform.x, transform.y};
  cairo_translate(cairo, -pixels.x, -pixels.y);
  cairo_transform(cairo, &matrix);
  cairo_set_fill_rule(cairo, paint.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
  const geometry::Rect unit = mapped({.width = 1, .height = 1}, transform);
  cairo_set_line_width(cairo, std::min<double>(path_reach / std::max(unit.width, unit.height),
                                               std::max(0.0F, paint.stroke_width)));
  cairo_set_line_cap(cairo, static_cast<cairo_line_cap_t>(paint.cap));
  cairo_set_line_join(cairo, static_cast<cairo_line_join_t>(paint.join));
  cairo_set_miter_limit(cairo, 4);
  for (const auto& [kind, to, first, second, offset] : steps) {
    switch (kind) {
      case PathStep::Kind::move: cairo_move_to(cairo, to.x, to.y); break;
      case PathStep::Kind::line: cairo_line_to(cairo, to.x, to.y); break;
      case PathStep::Kind::close: cairo_close_path(cairo); break;
      case PathStep::Kind::curve:
        cairo_curve_to(cairo, first.x, first.y, second.x, second.y, to.x, to.y);
    }
  }
  return owner;
}

/// The pixels that the path may colour, within the limit.
PixelRect ink_of(cairo_t* cairo, const PathPaint& paint, const Transform& transform) {
  const auto measure = [&](auto* extents) {
    geometry::Edges<double> edges;
    extents(cairo, &edges.left, &edges.top, &edges.right, &edges.bottom);
    return geometry::Rect::between(edges.left, edges.top, edges.right, edges.bottom);
  };
  geometry::Rect ink;
  if (paint.stroke_width > 0) ink = measure(cairo_stroke_extents);
  if (paint.fill) ink = ink | measure(cairo_path_extents);
  if (ink.empty()) return {};
  const PixelRect all = pixels_around(outline_of(mapped(ink, transform)));
  // What lies right of the origin and below it is the most likely to be seen.
  const auto window = [](int from, int to) {
    return std::max({from, -max_path_size, std::min(0, to - max_path_size)});
  };
  return all & PixelRect{}.grown(max_path_size) &
         PixelRect{window(all.x, all.right()), window(all.y, all.bottom()), max_path_size,
                   max_path_size};
}

}  // namespace

Bitmap draw_path(std::string_view d, const PathPaint& paint, const Transform& transform) {
  if (!is_usable(transform)) return {};
  const std::vector<PathStep> steps = usable_steps(d, transform);
  const PixelRect ink = ink_of(trace(steps, paint, transform, {}).get(), paint, transform);
  if (ink.empty()) return {};

  const Cairo cairo = trace(steps, paint, transform, ink);
  if (paint.fill) cairo_fill_preserve(cairo.get());
  if (paint.stroke_width > 0) cairo_stroke(cairo.get());
  if (cairo_status(cairo.get()) != CAIRO_STATUS_SUCCESS) {
    warn({"bad-path: ", cairo_status_to_string(cairo_status(cairo.get()))});
    return {};
  }

  cairo_surface_t* const surface = cairo_get_target(cairo.get());
  cairo_surface_flush(surface);
  const std::uint8_t* const rows = cairo_image_surface_get_data(surface);
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(surface);
  Bitmap bitmap{.width = ink.width,
                .height = ink.height,
                .left = ink.x,
                .top = ink.y,
                .bytes = std::vector<std::uint8_t>(pixel_count(ink))};
  for (std::ptrdiff_t row = 0; row < ink.height; ++row) {
    std::copy_n(rows + (row * stride), ink.width, &bitmap.bytes[row * ink.width]);
  }
  return bitmap;
}

}  // namespace weft::render
