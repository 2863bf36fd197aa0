// Puts an ink on the canvas through a shape's coverage.

namespace weft::render::HWY_NAMESPACE {
namespace {

/// One colour. Mixing towards it as if it were opaque saves premultiplying it.
struct Tint {
  Words color;
  float alpha;

  HWY_INLINE Words weight(Floats coverage) const { return weight_of(coverage, alpha); }
  HWY_INLINE Words blended(Words below, int /*x*/, int /*y*/, Words weight) const {
    return mix(below, color, weight);
  }
};

/// Other pixels, which go over the canvas inside a shape, or else take its place outside.
struct Overlay {
  Surface source;
  float opacity;
  bool restores;

  HWY_INLINE Words weight(Floats coverage) const {
    return restores ? weight_of(coverage, -opacity, 1) : weight_of(coverage, opacity);
  }
  HWY_INLINE Words blended(Words below, int x, int y, Words weight) const {
    const Words above = LoadU(words, source.at(x, y));
    return restores ? mix(below, above, weight) : over(mix(Zero(words), above, weight), below);
  }
};

/// Paints rows that have one weight each.
template <class Ink>
HWY_NOINLINE void sweep_rows(const Surface& canvas, PixelRect area, const std::uint32_t* weights,
                             const Ink& shared_ink) {
  const Ink ink = shared_ink;  // A copy stays in registers: no store can alias it.
  const std::ptrdiff_t stride = canvas.stride;
  std::uint32_t* line = canvas.at(area.x, area.y);
  for (int row = 0; row < area.height; ++row, line += stride) {
    if (weights[row] == 0) continue;
    if constexpr (std::is_same_v<Ink, Tint>) {
      if (weights[row] == full_weight && area.width >= lanes) {
        const int last = area.width - lanes;
        for (int x = 0; x < last; x += lanes) StoreU(ink.color, words, line + x);
        StoreU(ink.color, words, line + last);
        continue;
      }
    }
    Words weight = all_words(weights[row]);
    for (int x = 0; x < area.width; x += lanes) {
      if (area.width - x < lanes) weight = only_first(area.width - x, weight);
      StoreU(ink.blended(LoadU(words, line + x), area.x + x, area.y + row, weight), words,
             line + x);
    }
  }
}

/// A form's terms for each row of an area.
template <class Terms>
class RowTerms {
 public:
  HWY_INLINE void store(int first_row, const Terms& terms) {
    const auto vectors = std::bit_cast<std::array<Floats, count>>(terms);
#pragma GCC unroll 8
    for (int term = 0; term < count; ++term)
      StoreU(vectors[term], floats, &values_[term][first_row]);
  }
  /// One row's terms, in every lane.
  HWY_INLINE Terms operator[](int row) const {
    std::array<Floats, count> vectors;
#pragma GCC unroll 8
    for (int term = 0; term < count; ++term) vectors[term] = all(values_[term][row]);
    return std::bit_cast<Terms>(vectors);
  }

 private:
  static constexpr int count = sizeof(Terms) / sizeof(Floats);
  float values_[count][band_height];
};

HWY_INLINE int whole_vectors(int pixels) { return (std::max(pixels, 0) + lanes - 1) & -lanes; }

/// Only at the corners is coverage worked out for each pixel: the columns of `core` share one value
/// for each row, and its rows one for each column. Those are exactly the values that the pixels
/// would have had, so it makes no difference where an area starts.
template <class Form, class Ink>
HWY_NOINLINE void sweep(const Surface& canvas, PixelRect area, PixelRect core,
                        const Form& shared_form, const Ink& shared_ink) {
  const Form form = shared_form;
  const Ink ink = shared_ink;
  const int right = area.right();
  const int middle_start = std::min(area.x + whole_vectors(core.x - area.x), right);
  const int middle_end = std::max(right - whole_vectors(right - core.right()), middle_start);

  RowTerms<typename Form::Terms> rows;
  std::uint32_t middle_weights[band_height];
  const auto middle = form.terms(&Outline::x, all(static_cast<float>(middle_start) + 0.5F));
  for (int row = 0; row < area.height; row += lanes) {
    const auto terms = form.terms(&Outline::y, centres(area.y + row));
    rows.store(row, terms);
    StoreU(ink.weight(form.coverage(middle, terms)), words, middle_weights + row);
  }

  const int core_start = std::max(core.y - area.y, 0);
  const int core_end = std::min(core.bottom() - area.y, area.height);
  const std::ptrdiff_t stride = canvas.stride;
  for (int x = area.x;; x += lanes) {
    if (x == middle_start) x = middle_end;
    if (x >= right) break;
    const auto column = form.terms(&Outline::x, centres(x));
    std::uint32_t* at = canvas.at(x, area.y);
    for (int row = 0; row < area.height;) {
      const Words weight = only_first(right - x, ink.weight(form.coverage(column, rows[row])));
      const int alike_until = row == core_start ? core_end : 0;
      do {
        StoreU(ink.blended(LoadU(words, at), x, area.y + row, weight), words, at);
        at += stride;
      } while (++row < alike_until);
    }
  }
  if (middle_start == middle_end) return;
  sweep_rows(canvas, PixelRect::between(middle_start, area.y, middle_end, area.bottom()),
             middle_weights, shared_ink);
}

void tint_border(const Surface& canvas, PixelRect area, const Shape& shape, const Tint& ink) {
  const Outline& out = shape.outline;
  const Outline& in = shape.hole;
  const float width = in.x.from - out.x.from;
  const auto is_alike = [&](float other) { return std::abs(other - width) < 0.01F; };
  if (out.radius <= 0.5F || (is_alike(out.x.to - in.x.to) && is_alike(in.y.from - out.y.from) &&
                             is_alike(out.y.to - in.y.to))) {
    sweep(canvas, area, shape.core, Ring{{out}, in, std::min(width, corner_radius(out) - 0.5F)},
          ink);
  } else {
    sweep(canvas, area, shape.core, UnevenRing{{out}, in}, ink);
  }
}

void tint(const Surface& canvas, PixelRect area, const Quad& quad, const Shape& shape) {
  const Tint ink{.color = opaque_pixels(quad.color), .alpha = alpha_of(quad.color)};
  if (quad.kind == Quad::Kind::fill) {
    sweep(canvas, area, shape.core, Box{shape.outline}, ink);
  } else if (quad.kind == Quad::Kind::border) {
    tint_border(canvas, area, shape, ink);
  } else if (shape.outline.radius < SoftShadow::max_radius_in_sigmas * shape.sigma) {
    sweep(canvas, area, shape.core, SoftShadow{shape.outline, {shape.hole}, shape.sigma}, ink);
  } else {
    sweep(canvas, area, shape.core, HardShadow{{shape.outline}, {shape.hole}, shape.sigma}, ink);
  }
}

void blend(const Surface& canvas, PixelRect area, const Quad& quad, const Shape& shape,
           const Surface& source) {
  sweep(canvas, area, shape.core, Box{shape.outline},
        Overlay{source, shape.opacity, quad.kind == Quad::Kind::restore});
}

}  // namespace
}  // namespace weft::render::HWY_NAMESPACE
