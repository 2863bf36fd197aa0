// Each shape alone, against its geometry: points are counted, and blurs are integrated.

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "scene.hpp"

namespace weft::render::testing {
namespace {

constexpr int plot_side = 48;

/// How far in from its side a box's edge is, at a depth below its top or above its bottom.
double corner_inset(double depth, double radius_x, double radius_y) {
  if (radius_x <= 0 || depth >= radius_y) return 0;
  const double height = 1 - (depth / radius_y);
  return radius_x * (1 - std::sqrt(1 - (height * height)));
}

struct Chord {
  double from = 0;
  double to = 0;
};

/// Where the line at `y` crosses what a border of these widths leaves of a shape, by CSS's rules.
Chord chord_of(const RoundedRect& shape, const geometry::Edges<float>& widths, double y) {
  const auto rect = shape.rect.inside(widths);
  if (rect.empty() || y < rect.y || y >= rect.bottom()) return {};
  const double radius = std::min({shape.radius, shape.rect.width / 2, shape.rect.height / 2});
  const auto inset = [&](double side) {
    return std::max(corner_inset(y - rect.y, radius - side, radius - widths.top),
                    corner_inset(rect.bottom() - y, radius - side, radius - widths.bottom));
  };
  const double from = rect.x + inset(widths.left);
  return {from, std::max(from, rect.right() - inset(widths.right))};
}

using Plot = std::vector<double>;

/// Integrates each of many thin slices of a shape over each pixel, or under a Gaussian about it.
Plot plot_of(const RoundedRect& shape, const geometry::Edges<float>& widths = {},
             double sigma = 0) {
  const auto share = [&](double from, double to, int pixel) {
    if (sigma == 0) return std::max(0.0, std::min(to, pixel + 1.0) - std::max<double>(from, pixel));
    const double scale = sigma * std::numbers::sqrt2;
    return (std::erf((to - pixel - 0.5) / scale) - std::erf((from - pixel - 0.5) / scale)) / 2;
  };
  Plot plot(plot_side * plot_side);
  const auto rect = shape.rect.inside(widths);
  constexpr int slices = 400;
  const double step = rect.height / slices;
  for (int slice = 0; slice < slices && !rect.empty(); ++slice) {
    const double top = rect.y + (slice * step);
    const Chord chord = chord_of(shape, widths, top + (step / 2));
    double across[plot_side];
    for (int x = 0; x < plot_side; ++x) across[x] = share(chord.from, chord.to, x);
    const int reach = static_cast<int>(4 * sigma) + 1;
    const int last = std::min(static_cast<int>(top) + reach, plot_side - 1);
    for (int y = std::max(static_cast<int>(top) - reach, 0); y <= last; ++y) {
      const double down = share(top, top + step, y);
      double* const row = &plot[y * plot_side];
      for (int x = 0; x < plot_side; ++x) row[x] += across[x] * down;
    }
  }
  return plot;
}

/// The largest difference from the drawing's alpha, in levels.
double worst_error(const Drawing& drawing, const Plot& expected) {
  const Pixels pixels = painted({drawing}, plot_side, plot_side);
  double worst = 0;
  for (std::size_t index = 0; index < expected.size(); ++index) {
    worst = std::max(worst, std::abs((pixels.words[index] >> 24) - (255 * expected[index])));
  }
  return worst;
}

RoundedRect plotted_shape(Dice& dice, float radius) {
  return {{dice.length(-3, 14), dice.length(-3, 14), dice.length(4, 36), dice.length(4, 36)},
          radius};
}

Plot ring_plot(const RoundedRect& shape, const geometry::Edges<float>& widths) {
  Plot plot = plot_of(shape);
  const Plot hole = plot_of(shape, widths);
  for (std::size_t index = 0; index < plot.size(); ++index) plot[index] -= hole[index];
  return plot;
}

TEST(Coverage, WholePixelEdgesAreCrisp) {
  const RoundedRect box{{3, 5, 37, 35}};
  const geometry::Edges<float> widths{1, 2, 0, 11};
  EXPECT_LT(worst_error({.shape = box}, plot_of(box)), 0.01);
  EXPECT_LT(worst_error({.kind = Drawing::Kind::shadow, .shape = box}, plot_of(box)), 0.01);
  EXPECT_LT(worst_error({.kind = Drawing::Kind::border, .shape = box, .widths = widths},
                        ring_plot(box, widths)),
            0.01);
}

TEST(Coverage, AHairlineIsAsStrongAsItIsWide) {
  for (const float x : {4.0F, 4.4F, 4.9F}) {
    const RoundedRect line{{x, 2, 0.25, 30}};
    EXPECT_LT(worst_error({.shape = line}, plot_of(line)), 1) << x;
  }
}

TEST(Coverage, ABoxCoversItsArea) {
  Dice dice(1);
  for (int round = 0; round < 60; ++round) {
    const RoundedRect box = plotted_shape(dice, dice.length(0, 20));
    // A ramp across an arc is not quite its area: the gap is up to a fourteenth of a pixel.
    EXPECT_LT(worst_error({.shape = box}, plot_of(box)), 20) << round;
  }
}

TEST(Coverage, ABorderCoversWhatItsInsideLeaves) {
  Dice dice(2);
  for (int round = 0; round < 80; ++round) {
    const RoundedRect box{
        {dice.length(-3, 9), dice.length(-3, 9), dice.length(30, 40), dice.length(30, 40)},
        dice.length(0, 20)};
    const float even = dice.length(0, 8);
    geometry::Edges<float> widths{even, even, even, even};
    if (round % 2 == 1) widths = {dice.length(0, 8), dice.length(0, 8), dice.length(0, 8), even};
    const Drawing border{.kind = Drawing::Kind::border, .shape = box, .widths = widths};
    EXPECT_LT(worst_error(border, ring_plot(box, widths)), 32) << round;
  }
}

TEST(Coverage, ABorderWiderThanItsBoxFillsIt) {
  const RoundedRect box{{3, 5, 30, 20}, 6};
  EXPECT_EQ(
      painted({{.kind = Drawing::Kind::border, .shape = box, .widths = {15, 1, 15, 1}}}, 40, 40),
      painted({{.shape = box}}, 40, 40));
}

TEST(Coverage, AShadowIsAGaussianBlur) {
  Dice dice(3);
  for (int round = 0; round < 60; ++round) {
    const float blur = dice.length(1, round % 2 == 0 ? 8 : 24);
    const RoundedRect box = plotted_shape(dice, round < 6 ? 0 : dice.length(0, 20));
    const Drawing shadow{.kind = Drawing::Kind::shadow, .shape = box, .blur = blur};
    EXPECT_LT(worst_error(shadow, plot_of(box, {}, blur / 2)), box.radius == 0 ? 1.5 : 6) << round;
  }
}

TEST(Coverage, AShadowIsCutOutWhereItsCasterIs) {
  Dice dice(4);
  for (int round = 0; round < 40; ++round) {
    Drawing shadow{.kind = Drawing::Kind::shadow,
                   .shape = plotted_shape(dice, dice.length(0, 20)),
                   .blur = dice.length(0, 9)};
    const Pixels whole = painted({shadow}, plot_side, plot_side);
    shadow.caster = plotted_shape(dice, dice.length(0, 9));
    const Pixels caster = painted({{.shape = shadow.caster}}, plot_side, plot_side);
    Plot expected;
    for (std::size_t index = 0; index < whole.words.size(); ++index) {
      expected.push_back((whole.words[index] >> 24) * (255 - (caster.words[index] >> 24)) /
                         65025.0);
    }
    EXPECT_LT(worst_error(shadow, expected), 1.5) << round;
  }
}

TEST(Coverage, AShadowStaysWithinItsReach) {
  for (const float blur : {0.0F, 0.7F, 3.0F, 16.0F}) {
    const RoundedRect box{{40.3F, 40.9F, 20, 20}};
    const DisplayList list = list_of({{.kind = Drawing::Kind::shadow, .shape = box, .blur = blur}});
    const auto bounds = rect_cast<float>(list.quads()[0].bounds);
    EXPECT_EQ(bounds & box.rect.grown(shadow_reach(blur)), bounds) << blur;
  }
}

}  // namespace
}  // namespace weft::render::testing
