#include "band.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

namespace weft::render {
namespace {

/// The columns that share a word of `hidden_`.
constexpr unsigned cell_width = 16;
static_assert(band_height == 32);

void copy_pixels(const Surface& from, const Surface& to, PixelRect area) {
  for (int y = area.y; y < area.bottom(); ++y) {
    std::copy_n(from.at(area.x, y), area.width, to.at(area.x, y));
  }
}

/// The bitmap's own pixels, if those of the area are simply some of them.
std::optional<Surface> unscaled(const Bitmap& bitmap, const Transform& map, PixelRect area) {
  const auto is_whole = [](float move) {
    return std::abs(move) <= max_coordinate && move == static_cast<float>(static_cast<int>(move));
  };
  if (!map.only_moves() || !is_whole(map.x) || !is_whole(map.y)) return std::nullopt;
  const auto placed = PixelRect{bitmap.left, bitmap.top, bitmap.width, bitmap.height}.moved(
      -static_cast<int>(map.x), -static_cast<int>(map.y));
  if ((area & placed) != area) return std::nullopt;
  Surface pixels = surface_of(const_cast<Bitmap&>(bitmap));
  pixels.x = placed.x;
  pixels.y = placed.y;
  return pixels;
}

}  // namespace

void BandPainter::paint(std::span<const Quad* const> quads, std::span<const Shape> shapes,
                        PixelRect band, const Surface& target) {
  quads_ = quads;
  shapes_ = shapes;
  // Kernels overhang, and past the target's right edge is another row, perhaps another thread's.
  const int edge = target.x + static_cast<int>(target.stride) - max_lanes;
  const int split = std::clamp(edge, band.x, band.right());
  if (split > band.x) paint_on(target, PixelRect::between(band.x, band.y, split, band.bottom()));
  if (split < band.right()) {
    std::uint32_t words[band_height * 2 * max_lanes] = {};
    const Surface margin{.words = words, .stride = 2 * max_lanes, .x = split, .y = band.y};
    const auto strip = PixelRect::between(split, band.y, band.right(), band.bottom());
    paint_on(margin, strip);
    copy_pixels(margin, target, strip);
  }
}

void BandPainter::paint_on(const Surface& canvas, PixelRect band) {
  band_ = band;
  stack_top_ = 0;
  const std::span<const Step> steps = plan();
  const PixelRect bare = visible_part(band);
  for (int y = bare.y; y < bare.bottom(); ++y) std::fill_n(canvas.at(bare.x, y), bare.width, 0);
  for (const auto& [quad, area] : steps) {
    if (quad->kind == Quad::Kind::glyph) {
      kernels_->stamp(canvas, area, *quad);
    } else {
      paint_shape(canvas, area, *quad);
    }
  }
}

/// Goes from front to back, since later quads hide earlier ones.
std::span<const BandPainter::Step> BandPainter::plan() {
  const PixelRect band = band_;
  hidden_.assign((band.width + cell_width - 1) / cell_width, 0);
  if (steps_.size() < quads_.size()) steps_ = std::vector<Step>(2 * quads_.size());
  const auto end = steps_.end();
  auto first = end;
  for (std::size_t index = quads_.size(); index-- > 0;) {
    const Quad& quad = *quads_[index];
    if (quad.bounds.right() <= band.x || quad.bounds.x >= band.right()) continue;
    Step& step = *--first = {.quad = &quad, .area = quad.bounds & band};
    // What is restored must be just what was saved.
    if (quad.kind == Quad::Kind::save || quad.kind == Quad::Kind::restore) continue;
    if (may_be_hidden(step.area)) step.area = visible_part(step.area);
    if (step.area.width == 0) {
      ++first;
    } else if (quad.kind != Quad::Kind::glyph) {
      hide(shapes_[quad.shape].opaque & step.area);
    }
  }
  return {first, end};
}

std::uint32_t BandPainter::rows_of(PixelRect rect) const {
  return (UINT32_MAX >> (band_height - rect.height)) << (rect.y - band_.y);
}

void BandPainter::hide(PixelRect rect) {
  if (rect.empty()) return;
  const std::uint32_t rows = rows_of(rect);
  const std::size_t end = rect.right() == band_.right() ? hidden_.size() : cell_of(rect.right());
  for (std::size_t cell = cell_of(rect.x + cell_width - 1); cell < end; ++cell) {
    hidden_[cell] |= rows;
  }
}

std::size_t BandPainter::cell_of(int x) const { return (x - band_.x) / cell_width; }

/// If both of its ends show in full, its bounds can be no smaller.
inline bool BandPainter::may_be_hidden(const PixelRect& rect) const {
  return ((hidden_[cell_of(rect.x)] | hidden_[cell_of(rect.right() - 1)]) & rows_of(rect)) != 0;
}

/// The bounds of what is not hidden.
PixelRect BandPainter::visible_part(PixelRect rect) const {
  const std::uint32_t rows = rows_of(rect);
  std::size_t first = cell_of(rect.x);
  std::size_t last = cell_of(rect.right() - 1);
  std::uint32_t shown = 0;
  for (std::size_t cell = first; cell <= last; ++cell) shown |= rows & ~hidden_[cell];
  if (shown == 0) return {};
  while ((rows & ~hidden_[first]) == 0) ++first;
  while ((rows & ~hidden_[last]) == 0) --last;
  return rect & PixelRect::between(static_cast<int>(first * cell_width), std::countr_zero(shown),
                                   static_cast<int>((last + 1) * cell_width), std::bit_width(shown))
                    .moved(band_.x, band_.y);
}

void BandPainter::paint_shape(const Surface& canvas, const PixelRect& area, const Quad& quad) {
  const Shape& shape = shapes_[quad.shape];
  switch (quad.kind) {
    case Quad::Kind::save: copy_pixels(canvas, push(area), area); return;
    case Quad::Kind::restore: break;
    case Quad::Kind::gradient:
      kernels_->make_gradient(push(area), area, shape.source, quad.color, shape.last_color);
      break;
    case Quad::Kind::image:
      if (const auto pixels = unscaled(*quad.bitmap, shape.source, area)) {
        copy_pixels(*pixels, push(area), area);
      } else {
        kernels_->resample(push(area), area, shape.source, *quad.bitmap);
      }
      break;
    default: kernels_->blend(canvas, area, quad, shape, nullptr); return;
  }
  const Surface source = pop(area);
  kernels_->blend(canvas, area, quad, shape, &source);
}

Surface BandPainter::push(PixelRect area) {
  const int stride = area.width + max_lanes;
  const std::size_t start = stack_top_;
  stack_top_ += stride * area.height;
  if (stack_.size() < stack_top_) stack_.resize(stack_top_);
  return {.words = &stack_[start], .stride = stride, .x = area.x, .y = area.y};
}

/// The pixels last until the next push.
Surface BandPainter::pop(PixelRect area) {
  const int stride = area.width + max_lanes;
  stack_top_ -= stride * area.height;
  return {.words = &stack_[stack_top_], .stride = stride, .x = area.x, .y = area.y};
}

}  // namespace weft::render
