// Puts an ink on the canvas through a shape's coverage.

namespace weft::render::HWY_NAMESPACE {
namespace {

/// A vector of coverage for each row of an area.
using Coverage = Floats[band_height];

/// The span is at least a vector wide. Only its two ends need unaligned stores.
HWY_INLINE void store_span(std::uint32_t* line, int width, Words color) {
  std::uint32_t* const last = line + width - lanes;
  StoreU(color, words, line);
  line += lanes - (reinterpret_cast<std::uintptr_t>(line) / sizeof *line % lanes);
  for (; line < last; line += lanes) Store(color, words, line);
  StoreU(color, words, last);
}

/// Cuts an area into upright strips that need only one vector of coverage for each row: one wide
/// strip for the columns of the shape's core, and others as wide as a vector. The core's rows share
/// one value too, so only corners are worked out for each pixel. Shared values are exactly those
/// that the pixels would have had, so it makes no difference where an area starts.
class Sweep {
 public:
  /// Its ink is `source`, or without that the quad's colour.
  Sweep(const Surface& canvas, const PixelRect& area, const Quad& quad, const Shape& shape,
        const Surface* source)
      : canvas_(canvas),
        area_(area),
        quad_(quad),
        source_(source),
        opacity_(source != nullptr ? shape.opacity : alpha_of(quad.color)),
        wide_start_(std::min(area.x + whole_vectors(shape.core.x - area.x), area.right())),
        wide_end_(area.right() - whole_vectors(area.right() - shape.core.right())),
        core_start_(std::max(shape.core.y - area.y, 0)),
        core_end_(std::min(shape.core.bottom() - area.y, area.height)) {}

  template <class Form>
  HWY_NOINLINE void paint(const Form& shared_form) const {
    const Form form = shared_form;  // A copy stays in registers: no store can alias it.
    RowTerms<typename Form::Terms> rows;
    for (int row = 0; row < area_.height; row += lanes) {
      rows.store(row, form.terms(&Outline::y, centres(area_.y + row)));
    }
    Coverage coverage;
    for (int x = area_.x; x < area_.right(); x = paint_strip(x, coverage)) {
      const auto column = form.terms(&Outline::x, centres(x));
      for (int row = 0; row < area_.height; row = next_unlike(row)) {
        coverage[row] = form.coverage(column, rows[row]);
      }
    }
  }

 private:
  static int whole_vectors(int pixels) { return (std::max(pixels, 0) + lanes - 1) & -lanes; }

  /// The first row after this one that may have another coverage.
  HWY_INLINE int next_unlike(int row) const {
    return row == core_start_ ? std::max(core_end_, row + 1) : row + 1;
  }

  /// Gives the column where the next one starts.
  HWY_NOINLINE int paint_strip(int x, const Coverage& coverage) const {
    const bool wide = x == wide_start_ && x < wide_end_;
    const int width = wide ? wide_end_ - x : std::min(lanes, area_.right() - x);
    if (source_ != nullptr) {
      overlay(x, width, coverage);
    } else if (width <= lanes) {
      tint_narrow(x, width, coverage);
    } else {
      tint_wide(x, width, coverage);
    }
    return x + width;
  }

  // Mixing towards a colour as if it were opaque saves premultiplying it.
  HWY_INLINE void tint_narrow(int x, int width, const Coverage& coverage) const {
    const Words color = opaque_pixels(quad_.color);
    const float alpha = opacity_;
    const std::ptrdiff_t stride = canvas_.stride;
    std::uint32_t* at = canvas_.at(x, area_.y);
    Words weight = Zero(words);
    const int first = core_start_;
    const int end = core_end_;
    for (int row = 0, height = area_.height; row < height; ++row, at += stride) {
      if (row <= first || row >= end) weight = only_first(width, weight_of(coverage[row], alpha));
      StoreU(mix(LoadU(words, at), color, weight), words, at);
    }
  }

  HWY_INLINE void tint_wide(int x, int width, const Coverage& coverage) const {
    const Words color = opaque_pixels(quad_.color);
    const float alpha = opacity_;
    const std::ptrdiff_t stride = canvas_.stride;
    const int last = width - lanes;
    for (int row = 0, end = 0; row < area_.height; row = end) {
      end = next_unlike(row);
      const Words weight = weight_of(coverage[row], alpha);
      if (GetLane(weight) == 0) continue;
      std::uint32_t* line = canvas_.at(x, area_.y + row);
      for (; row < end; ++row, line += stride) {
        if (GetLane(weight) == full_weight) {
          store_span(line, width, color);
          continue;
        }
        // The last vector overlaps the one before it, so it is read before that is written.
        const Words tail = mix(LoadU(words, line + last), color, weight);
        for (int at = 0; at < last; at += lanes) {
          StoreU(mix(LoadU(words, line + at), color, weight), words, line + at);
        }
        StoreU(tail, words, line + last);
      }
    }
  }

  /// The source goes over the canvas inside the shape, or to restore it takes its place outside.
  HWY_INLINE void overlay(int x, int width, const Coverage& coverage) const {
    const bool restores = quad_.kind == Quad::Kind::restore;
    for (int row = 0, end = 0; row < area_.height; row = end) {
      end = next_unlike(row);
      const Words whole_weight =
          weight_of(coverage[row], restores ? -opacity_ : opacity_, restores ? 1 : 0);
      if (AllTrue(words, whole_weight == Zero(words))) continue;
      for (; row < end; ++row) {
        std::uint32_t* const line = canvas_.at(x, area_.y + row);
        const std::uint32_t* const source = source_->at(x, area_.y + row);
        Words weight = whole_weight;
        for (int at = 0; at < width; at += lanes) {
          if (width - at < lanes) weight = only_first(width - at, weight);
          const Words below = LoadU(words, line + at);
          const Words faded =
              mix(restores ? below : Zero(words), LoadU(words, source + at), weight);
          StoreU(restores ? faded : over(faded, below), words, line + at);
        }
      }
    }
  }

  const Surface& canvas_;
  PixelRect area_;
  const Quad& quad_;
  const Surface* source_;
  float opacity_;
  int wide_start_;
  int wide_end_;
  /// The core's rows, counted from the area's first.
  int core_start_;
  int core_end_;
};

void paint_border(const Sweep& sweep, const Outline& out, const Outline& in) {
  const float width = in.x.from - out.x.from;
  const float spread = std::abs(out.x.to - in.x.to - width) +
                       std::abs(in.y.from - out.y.from - width) +
                       std::abs(out.y.to - in.y.to - width);
  if (out.radius <= 0.5F || spread < 0.01F) {
    sweep.paint(Ring{{out}, in, std::min(width, corner_radius(out) - 0.5F)});
  } else {
    sweep.paint(UnevenRing{{out}, in});
  }
}

void blend(const Surface& canvas, const PixelRect& area, const Quad& quad, const Shape& shape,
           const Surface* source) {
  const Sweep sweep(canvas, area, quad, shape, source);
  if (quad.kind == Quad::Kind::border) {
    paint_border(sweep, shape.outline, shape.hole);
  } else if (quad.kind != Quad::Kind::shadow) {
    sweep.paint(Box{shape.outline});
  } else if (shape.outline.radius < SoftShadow::max_radius_in_sigmas * shape.sigma) {
    sweep.paint(SoftShadow{shape.outline, {shape.hole}, shape.sigma});
  } else {
    sweep.paint(HardShadow{{shape.outline}, {shape.hole}, shape.sigma});
  }
}

}  // namespace
}  // namespace weft::render::HWY_NAMESPACE
