// How much of a pixel each form covers. A form gives a few terms for a column and as many for a
// row, and combines the two for a pixel, so that most of the work is done once for each line.

namespace weft::render::HWY_NAMESPACE {
namespace {

using Extent = Outline::Extent;
using Axis = Extent Outline::*;

/// How much of a pixel's width lies in the extent.
HWY_INLINE Floats overlap(Extent extent, Floats at) {
  return Max(Min(at + all(0.5), all(extent.to)) - Max(at - all(0.5), all(extent.from)), all(0));
}

/// A corner of up to half a pixel is as good as square.
HWY_INLINE float corner_radius(const Outline& outline) { return std::max(outline.radius, 0.5F); }

/// How far a point is beyond the centres of the corners, which is 0 along the straight edges.
HWY_INLINE Floats into_corner(const Outline& outline, Axis axis, Floats at) {
  const float radius = corner_radius(outline);
  const Extent extent = outline.*axis;
  return Max(Max(all(extent.from + radius) - at, at - all(extent.to - radius)), all(0));
}

/// The coverage of a pixel between straight edges, cut back by an arc that is `depth` beyond it.
HWY_INLINE Floats rounded(Floats straight, Floats depth) {
  return Min(straight, Max(depth + all(0.5), all(0)));
}

/// The normal distribution's integral, within 0.0014. It is constant past three deviations.
HWY_INLINE Floats normal_integral(Floats distance, float sigma) {
  const Floats u = Min(Max(distance * all(1 / (3 * sigma)), all(-1)), all(1));
  const Floats uu = u * u;
  Floats sum = (all(0.53481874F) * uu) + all(-1.67581098F);
  sum = (sum * uu) + all(2.24513586F);
  sum = (sum * uu) + all(-1.80452094F);
  sum = (sum * uu) + all(1.20037731F);
  return (sum * u) + all(0.5);
}

/// An extent, less `inset` at each end, blurred.
HWY_NOINLINE Floats blurred(Extent extent, float inset, float sigma, Floats at) {
  return normal_integral(at - all(extent.from + inset), sigma) -
         normal_integral(at - all(extent.to - inset), sigma);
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

struct Box {
  struct Terms {
    Floats overlap;
    Floats corner_squared;
  };

  Outline outline;

  HWY_INLINE Terms terms(Axis axis, Floats at) const {
    return {overlap(outline.*axis, at), squared(into_corner(outline, axis, at))};
  }
  /// How far inside the corner's arc a point is.
  HWY_INLINE Floats depth(const Terms& x, const Terms& y) const {
    return all(corner_radius(outline)) - Sqrt(x.corner_squared + y.corner_squared);
  }
  HWY_INLINE Floats coverage(const Terms& x, const Terms& y) const {
    return rounded(x.overlap * y.overlap, depth(x, y));
  }
  /// What is left of another form's coverage when this one is cut out of it.
  HWY_INLINE Floats cut_from(Floats other, const Terms& x, const Terms& y) const {
    if (AllTrue(floats, x.overlap * y.overlap == all(0))) return other;
    return other * (all(1) - coverage(x, y));
  }
};

/// A border whose inner corners are circular: its widths are equal, or its corners square.
struct Ring {
  struct Terms {
    Box::Terms outer;
    Floats hole;
  };

  Box outer;
  Outline hole;
  /// How much smaller the inner radius is.
  float thickness;

  HWY_INLINE Terms terms(Axis axis, Floats at) const {
    return {outer.terms(axis, at), overlap(hole.*axis, at)};
  }
  HWY_INLINE Floats coverage(const Terms& x, const Terms& y) const {
    const Floats inner = rounded(x.hole * y.hole, outer.depth(x.outer, y.outer) - all(thickness));
    return Max(outer.coverage(x.outer, y.outer) - inner, all(0));
  }
};

/// A border of unequal widths, whose inner corners are ellipses.
struct UnevenRing {
  struct Terms {
    Box::Terms outer;
    Floats hole;
    /// This axis's share of the ellipse's equation, and of the square of its gradient.
    Floats level;
    Floats slope;
  };

  Box outer;
  Outline hole;

  HWY_NOINLINE Terms terms(Axis axis, Floats at) const {
    const Extent out = outer.outline.*axis;
    const Extent in = hole.*axis;
    const Floats width =
        IfThenElse(at < all((out.from + out.to) / 2), all(in.from - out.from), all(out.to - in.to));
    const Floats radius_squared = squared(Max(all(outer.outline.radius) - width, all(0.5)));
    const Box::Terms box = outer.terms(axis, at);
    const Floats level = box.corner_squared / radius_squared;
    return {box, overlap(in, at), level, level / radius_squared};
  }
  HWY_INLINE Floats coverage(const Terms& x, const Terms& y) const {
    // At the centre, where both sums are zero, this makes the depth a whole pixel.
    const Floats tiny = all(1e-20F);
    const Floats level = Sqrt(x.level + y.level + tiny);
    const Floats depth = (all(1) - level) * level / Sqrt(x.slope + y.slope + tiny);
    return Max(outer.coverage(x.outer, y.outer) - rounded(x.hole * y.hole, depth), all(0));
  }
};

/// A shadow whose blur is wide for its corners. A rectangle's blur is the product of one term for
/// each axis, so this is three stacked rectangles, whose steps cut as much from a corner as the arc
/// does, with the same centre of mass.
struct SoftShadow {
  struct Terms {
    Box::Terms caster;
    Floats wide;
    Floats middle;
    Floats narrow;
  };

  static constexpr float max_radius_in_sigmas = 3;

  Outline outline;
  Box caster;
  float sigma;

  HWY_NOINLINE Terms terms(Axis axis, Floats at) const {
    const Floats whole = blurred(outline.*axis, 0, sigma, at);
    const Floats middle = blurred(outline.*axis, 0.25F * outline.radius, sigma, at);
    const Floats least = blurred(outline.*axis, 0.554F * outline.radius, sigma, at);
    if (axis == &Outline::x) return {caster.terms(axis, at), whole, middle, least};
    return {caster.terms(axis, at), least, middle - least, whole - middle};
  }
  HWY_INLINE Floats coverage(const Terms& x, const Terms& y) const {
    const Floats shade = (x.wide * y.wide) + (x.middle * y.middle) + (x.narrow * y.narrow);
    return caster.cut_from(saturated(shade), x.caster, y.caster);
  }
};

/// A shadow whose blur is narrow for its corners, or absent: a function of the depth in its box.
struct HardShadow {
  struct Terms {
    Box::Terms box;
    Box::Terms caster;
    /// From 0 beside a straight edge to 1 beside a corner.
    Floats curve;
  };

  Box box;
  Box caster;
  float sigma;

  HWY_NOINLINE Terms terms(Axis axis, Floats at) const {
    const Outline& outline = box.outline;
    return {box.terms(axis, at), caster.terms(axis, at),
            sigma == 0 ? all(0) : all(1) - blurred(outline.*axis, outline.radius, sigma, at)};
  }
  HWY_INLINE Floats coverage(const Terms& x, const Terms& y) const {
    return caster.cut_from(sigma == 0 ? box.coverage(x.box, y.box) : shade(x, y), x.caster,
                           y.caster);
  }
  HWY_INLINE Floats shade(const Terms& x, const Terms& y) const {
    // A blur draws a curved edge in by its variance over twice the radius.
    const Floats drawn_in = x.curve * y.curve * all(sigma * sigma / (2 * box.outline.radius));
    return saturated(normal_integral(box.depth(x.box, y.box) - drawn_in, sigma));
  }
};

}  // namespace
}  // namespace weft::render::HWY_NAMESPACE
