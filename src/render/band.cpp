#include "band.hpp"

#include <algorithm>
#include <bit>

namespace weft::render {
namespace {

/// The columns that share a word of `hidden_`.
constexpr unsigned cell_width = 16;
static_assert(band_height == 32);

constexpr std::size_t words_in_cache_line = 16;

/// It only grows, so that memory is neither allocated nor cleared again.
template <class T>
void make_room(std::vector<T>& room, std::size_t size) {
  if (room.size() < size) room = std::vector<T>(size + (size / 2));
}

}  // namespace

void BandPainter::paint(std::span<const Quad* const> quads, std::span<const Shape> shapes,
                        PixelRect band, const Surface& target) {
  band_ = band;
  stack_top_ = 0;
  const std::span<const Step> steps = plan(quads, shapes);
  const Surface canvas = blank_canvas();
  for (const Step& step : steps) take(step, shapes, canvas);
  kernels_->copy(canvas, target, band);
}

/// Goes from front to back, to leave out what is hidden.
std::span<const BandPainter::Step> BandPainter::plan(std::span<const Quad* const> quads,
                                                     std::span<const Shape> shapes) {
  hidden_.assign((band_.width + cell_width - 1) / cell_width, 0);
  make_room(steps_, quads.size());
  std::size_t first = steps_.size();
  for (std::size_t index = quads.size(); index-- > 0;) {
    const Quad& quad = *quads[index];
    PixelRect area = quad.bounds & band_;
    // What is restored must be just what was saved.
    if (quad.kind != Quad::Kind::save && quad.kind != Quad::Kind::restore) {
      area = visible_part(area);
      if (area.empty()) continue;
      if (quad.kind != Quad::Kind::glyph) hide(shapes[quad.shape].opaque & area);
    }
    steps_[--first] = {.quad = &quad, .area = area};
  }
  return std::span(steps_).subspan(first);
}

std::uint32_t BandPainter::rows_of(PixelRect rect) const {
  return (UINT32_MAX >> (band_height - rect.height)) << (rect.y - band_.y);
}

void BandPainter::hide(PixelRect rect) {
  if (rect.empty()) return;
  const std::uint32_t rows = rows_of(rect);
  const std::size_t end =
      rect.right() == band_.right() ? hidden_.size() : (rect.right() - band_.x) / cell_width;
  for (std::size_t cell = (rect.x - band_.x + cell_width - 1) / cell_width; cell < end; ++cell) {
    hidden_[cell] |= rows;
  }
}

/// The bounds of what is not hidden.
inline PixelRect BandPainter::visible_part(PixelRect rect) const {
  const std::uint32_t rows = rows_of(rect);
  unsigned first = (rect.x - band_.x) / cell_width;
  unsigned last = (rect.right() - 1 - band_.x) / cell_width;
  if (((hidden_[first] | hidden_[last]) & rows) == 0) return rect;

  std::uint32_t shown = 0;
  for (unsigned cell = first; cell <= last; ++cell) shown |= rows & ~hidden_[cell];
  if (shown == 0) return {};
  while ((rows & ~hidden_[first]) == 0) ++first;
  while ((rows & ~hidden_[last]) == 0) --last;
  return rect & PixelRect::between(static_cast<int>(first * cell_width), std::countr_zero(shown),
                                   static_cast<int>((last + 1) * cell_width), std::bit_width(shown))
                    .moved(band_.x, band_.y);
}

/// Transparent wherever it will show.
Surface BandPainter::blank_canvas() {
  // With an odd number of cache lines in each row, a column's pixels don't evict each other.
  const std::size_t lines = ((band_.width + max_lanes) / words_in_cache_line + 1) | 1;
  const std::size_t stride = lines * words_in_cache_line;
  make_room(canvas_, (stride * band_.height) + words_in_cache_line);
  const std::size_t word = reinterpret_cast<std::uintptr_t>(canvas_.data()) / sizeof canvas_[0];
  const Surface canvas{.words = canvas_.data() + (-word % words_in_cache_line),
                       .stride = static_cast<std::ptrdiff_t>(stride),
                       .x = band_.x,
                       .y = band_.y};
  const PixelRect bare = visible_part(band_);
  for (int y = bare.y; y < bare.bottom(); ++y) std::fill_n(canvas.at(bare.x, y), bare.width, 0);
  return canvas;
}

inline void BandPainter::take(const Step& step, std::span<const Shape> shapes,
                              const Surface& canvas) {
  const auto& [quad, area] = step;
  if (quad->kind == Quad::Kind::glyph) {
    kernels_->stamp(canvas, area, *quad);
    return;
  }
  const Shape& shape = shapes[quad->shape];
  switch (quad->kind) {
    case Quad::Kind::save: kernels_->copy(canvas, push(area), area); break;
    case Quad::Kind::gradient:
    case Quad::Kind::image: kernels_->generate(push(area), area, *quad, shape); [[fallthrough]];
    case Quad::Kind::restore: kernels_->blend(canvas, area, *quad, shape, pop(area)); break;
    default: kernels_->tint(canvas, area, *quad, shape);
  }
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
