#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <limits>
#include <numbers>

#include "scene.hpp"

namespace weft::render::testing {
namespace {

/// Premultiplied levels, in the order of a word's bytes.
struct Levels {
  double of[4] = {};

  static Levels from_word(std::uint32_t word) {
    Levels levels;
    for (int channel = 0; channel < 4; ++channel)
      levels.of[channel] = (word >> (8 * channel)) & 0xFF;
    return levels;
  }
  static Levels from_color(Rgba color) {
    return from_word(0xFF000000 | (color >> 8)) * ((color & 0xFF) / 255.0);
  }
  Levels operator*(double by) const { return {{of[0] * by, of[1] * by, of[2] * by, of[3] * by}}; }
  Levels operator+(const Levels& other) const {
    return {{of[0] + other.of[0], of[1] + other.of[1], of[2] + other.of[2], of[3] + other.of[3]}};
  }
};

Levels bilinear(double x, double y, const auto& pixel) {
  const int left = static_cast<int>(std::floor(x - 0.5));
  const int top = static_cast<int>(std::floor(y - 0.5));
  const double across = x - 0.5 - left;
  const double down = y - 0.5 - top;
  const auto row = [&](int at) {
    return (pixel(left, at) * (1 - across)) + (pixel(left + 1, at) * across);
  };
  return (row(top) * (1 - down)) + (row(top + 1) * down);
}

Levels pixel_of(const Bitmap& bitmap, int x, int y) {
  const std::uint8_t* at = &bitmap.bytes[4 * ((std::clamp(y, 0, bitmap.height - 1) * bitmap.width) +
                                              std::clamp(x, 0, bitmap.width - 1))];
  return {{1.0 * at[0], 1.0 * at[1], 1.0 * at[2], 1.0 * at[3]}};
}

/// The obvious painter: each drawing is a whole picture, in doubles, laid over those before it. It
/// takes a lone shape's coverage from the rasterizer, which coverage_test.cpp holds to geometry.
class Model {
 public:
  Model(const Scene& scene, PixelRect area)
      : area_(area), levels_(std::max(area.width * area.height, 0)) {
    for (const Drawing& drawing : scene) draw(drawing);
  }

  Levels at(int x, int y) const {
    if (!area_.contains({1.0 * x, 1.0 * y})) return {};
    return levels_[((y - area_.y) * area_.width) + x - area_.x];
  }

 private:
  void lay(const auto& pixel) {
    Levels* below = levels_.data();
    for (int y = area_.y; y < area_.bottom(); ++y) {
      for (int x = area_.x; x < area_.right(); ++x, ++below) {
        const Levels above = pixel(x, y);
        *below = above + (*below * (1 - (above.of[3] / 255)));
      }
    }
  }

  void lay_in(Drawing mask, const auto& pixel) {
    using enum Drawing::Kind;
    if (mask.kind != border && mask.kind != shadow) mask.kind = fill;
    mask.color = white;
    mask.shape.rect = mask.shape.rect.moved(-area_.x, -area_.y);
    mask.caster.rect = mask.caster.rect.moved(-area_.x, -area_.y);
    const Pixels coverage = painted({mask}, area_.width, area_.height);
    lay([&](int x, int y) {
      const std::uint32_t alpha = coverage.at(x - area_.x, y - area_.y) >> 24;
      return alpha == 0 ? Levels{} : pixel(x, y) * (alpha / 255.0);
    });
  }

  void draw(const Drawing& it) {
    const auto rect = it.shape.rect;
    switch (it.kind) {
      case Drawing::Kind::gradient: draw_gradient(it); break;
      case Drawing::Kind::glyph: draw_glyph(it); break;
      case Drawing::Kind::layer: draw_layer(it); break;
      case Drawing::Kind::image:
        lay_in(it, [&](int x, int y) {
          return bilinear((x + 0.5 - rect.x) * it.bitmap.width / rect.width,
                          (y + 0.5 - rect.y) * it.bitmap.height / rect.height,
                          [&](int u, int v) { return pixel_of(it.bitmap, u, v); });
        });
        break;
      case Drawing::Kind::clip:
        lay_in(it, [inside = Model(it.inside, area_)](int x, int y) { return inside.at(x, y); });
        break;
      default: lay_in(it, [&](int, int) { return Levels::from_color(it.color); });
    }
  }

  void draw_gradient(const Drawing& it) {
    const double angle = it.gradient.degrees * std::numbers::pi / 180;
    const auto along = [&](double x, double y) {
      return (x * std::sin(angle)) - (y * std::cos(angle));
    };
    const auto rect = it.shape.rect;
    const auto [first, last] =
        std::minmax({along(rect.x, rect.y), along(rect.right(), rect.y),
                     along(rect.x, rect.bottom()), along(rect.right(), rect.bottom())});
    lay_in(it, [&](int x, int y) {
      const double part = std::clamp((along(x + 0.5, y + 0.5) - first) / (last - first), 0.0, 1.0);
      return (Levels::from_color(it.gradient.from) * (1 - part)) +
             (Levels::from_color(it.gradient.to) * part);
    });
  }

  void draw_glyph(const Drawing& it) {
    const Bitmap& bitmap = it.bitmap;
    lay([&](int x, int y) {
      x -= it.bounds.x + bitmap.left;
      y -= it.bounds.y + bitmap.top;
      if (x < 0 || y < 0 || x >= bitmap.width || y >= bitmap.height) return Levels{};
      if (bitmap.format == Bitmap::Format::color)
        return pixel_of(bitmap, x, y) * ((it.color & 0xFF) / 255.0);
      return Levels::from_color(it.color) * (bitmap.bytes[(y * bitmap.width) + x] / 255.0);
    });
  }

  void draw_layer(const Drawing& it) {
    const Model inside(it.inside, it.bounds);
    const Transform& t = it.transform;
    const double determinant = (t.a * t.d) - (t.b * t.c);
    lay([&](int x, int y) {
      const double across = (x + 0.5 - t.x) / determinant;
      const double down = (y + 0.5 - t.y) / determinant;
      return bilinear((across * t.d) - (down * t.c), (down * t.a) - (across * t.b),
                      [&](int u, int v) { return inside.at(u, v); }) *
             it.opacity;
    });
  }

  PixelRect area_;
  std::vector<Levels> levels_;
};

TEST(Raster, AgreesWithTheObviousPainter) {
  constexpr int width = 70;
  constexpr int height = 45;
  for (unsigned seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    dice.shrinks = false;
    const Scene scene = dice.scene(width, height, 14);
    const Pixels pixels = painted(scene, width, height);
    const Model model(scene, {0, 0, width, height});
    double worst = 0;
    for (int index = 0; index < width * height; ++index) {
      const Levels error =
          Levels::from_word(pixels.words[index]) + (model.at(index % width, index / width) * -1);
      for (const double level : error.of) worst = std::max(worst, std::abs(level));
    }
    EXPECT_LT(worst, 3) << "seed " << seed;
  }
}

/// Whether `area` holds the expected pixels, and all else is still `untouched`.
bool holds_only(const Pixels& pixels, PixelRect area, const Pixels& expected,
                std::uint32_t untouched) {
  Pixels wanted = blank(pixels.width, pixels.height, untouched);
  area = area & PixelRect{0, 0, pixels.width, pixels.height};
  for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
    const int start = (y * pixels.width) + area.x;
    std::copy_n(&expected.words[start], area.width, &wanted.words[start]);
  }
  return pixels == wanted;
}

void expect_same_everywhere(const Scene& scene, int width, int height, Dice& dice, int threads) {
  const Pixels whole = painted(scene, width, height);
  const DisplayList list = list_of(scene);
  for (const InstructionSet& set : instruction_sets()) {
    Rasterizer rasterizer(threads, set);
    for (int round = 0; round < 6; ++round) {
      const PixelRect area = round == 3 ? PixelRect{0, 0, width, height} : dice.area(width, height);
      Pixels pixels = blank(width, height, 0x12345678);
      rasterizer.paint(list, pixels, area);
      ASSERT_TRUE(holds_only(pixels, area, whole, 0x12345678))
          << set.name << " at " << area.x << ", " << area.y << ", " << area.width << " by "
          << area.height;
    }
  }
}

TEST(Raster, AnyAreaIsTheSameAsAFullPaintOnEachInstructionSet) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    expect_same_everywhere(dice.scene(131, 90, 24), 131, 90, dice, 1);
  }
}

TEST(Raster, SeveralThreadsPaintTheSameAsOne) {
  for (unsigned seed = 0; seed < 3; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    expect_same_everywhere(dice.scene(901, 600, 30), 901, 600, dice, 4);
  }
}

TEST(Raster, WildNumbersPaintTheSameEverywhere) {
  using Limits = std::numeric_limits<float>;
  const float wild[] = {Limits::quiet_NaN(),
                        Limits::infinity(),
                        Limits::max(),
                        Limits::denorm_min(),
                        1e-9F,
                        0,
                        3e9F,
                        1e6F};
  for (unsigned seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    Scene scene = dice.scene(40, 40, 12);
    for (Drawing& it : scene) {
      for (float* number :
           {&it.shape.rect.x, &it.shape.rect.y, &it.shape.rect.width, &it.shape.rect.height,
            &it.shape.radius, &it.caster.rect.x, &it.caster.rect.height, &it.caster.radius,
            &it.blur, &it.widths.left, &it.widths.bottom, &it.gradient.degrees, &it.opacity,
            &it.transform.a, &it.transform.c, &it.transform.y}) {
        if (dice.one_in(6)) *number = wild[dice.whole(0, 7)] * (dice.one_in(3) ? -1.0F : 1.0F);
      }
      if (dice.one_in(6)) it.bounds.x = dice.one_in(2) ? INT_MAX : INT_MIN;
      if (dice.one_in(6)) it.bounds.height = dice.one_in(2) ? INT_MAX : INT_MIN;
    }
    const Warnings ignored;
    expect_same_everywhere(scene, 40, 40, dice, 1);
  }
}

TEST(Raster, AShapeThatIsNotANumberPaintsNothing) {
  const RoundedRect lost{{std::nanf(""), 0, 9, 9}};
  const Scene scene{
      {.shape = lost},
      {.kind = Drawing::Kind::clip, .shape = lost, .inside = {{.shape = {{0, 0, 9, 9}}}}}};
  EXPECT_EQ(painted(scene, 9, 9), blank(9, 9));
}

TEST(Raster, AVeryTallBoxKeepsItsNearCorners) {
  EXPECT_EQ(painted({{.shape = {{1, 2, 30, 3e9F}, 8}}}, 32, 32),
            painted({{.shape = {{1, 2, 30, 99}, 8}}}, 32, 32));
}

TEST(Raster, AMoveByPartOfAPixelLeavesGlyphsCrisp) {
  const Bitmap bitmap = Dice(1).bitmap(Bitmap::Format::coverage, 9);
  const auto scene_at = [&](float x, int glyph_x) {
    return Scene{{.shape = {{x, 2, 9, 9}, 3}, .color = 0xFF0000FF},
                 {.kind = Drawing::Kind::glyph, .bitmap = bitmap, .bounds = {glyph_x, 9}}};
  };
  const Drawing layer{.kind = Drawing::Kind::layer,
                      .bounds = {0, 0, 32, 32},
                      .transform = {.x = 2.75},
                      .inside = scene_at(1, 9)};
  EXPECT_EQ(painted({layer}, 32, 32), painted(scene_at(3.75, 12), 32, 32));
}

TEST(Raster, AnImageIsTheSameCopiedOrSampled) {
  Drawing image{.kind = Drawing::Kind::image, .bitmap = Dice(2).bitmap(Bitmap::Format::color, 30)};
  image.shape.rect = rect_cast<float>(PixelRect{0, 0, image.bitmap.width, image.bitmap.height});
  const Pixels copied = painted({image}, 32, 32);
  image.shape.rect.x = 1e-5F;
  EXPECT_EQ(painted({image}, 32, 32), copied);
}

TEST(Raster, FineStripesShrinkToGrey) {
  Bitmap stripes{.format = Bitmap::Format::color, .width = 300, .height = 300};
  for (int index = 0; index < 300 * 300; ++index) {
    stripes.bytes.insert(stripes.bytes.end(), 4, (index % 300) % 3 == 0 ? 255 : 0);
  }
  for (const int side : {19, 23, 33}) {
    const RoundedRect shape{rect_cast<float>(PixelRect{0, 0, side, side})};
    const Pixels pixels =
        painted({{.kind = Drawing::Kind::image, .shape = shape, .bitmap = stripes}}, side, side);
    for (int x = 0; x < side; ++x) EXPECT_NEAR(pixels.at(x, 5) >> 24, 85, 30) << side << " " << x;
  }
}

TEST(Raster, ALayerThatShowsTooManyPixelsIsLeftOutWithAWarning) {
  const Drawing layer{.kind = Drawing::Kind::layer,
                      .bounds = {0, 0, 20'000, 20'000},
                      .transform = {.a = 0.001F, .d = 0.001F},
                      .inside = {{.shape = {{0, 0, 2e4, 2e4}}}}};
  const Warnings warnings;
  EXPECT_EQ(painted({layer}, 32, 32), blank(32, 32));
  ASSERT_EQ(warnings.texts.size(), 1);
  EXPECT_TRUE(warnings.texts[0].starts_with("layer-too-large: "));
}

TEST(Raster, GroupsMayBeDeepUnbalancedAndCleared) {
  const auto centre_of = [](const DisplayList& list) {
    Pixels pixels = blank(8, 8, 1);
    Rasterizer(1).paint(list, pixels, {INT_MIN / 2, INT_MIN / 2, INT_MAX, INT_MAX});
    return pixels.at(4, 4);
  };
  const RoundedRect box{{0, 0, 8, 8}, 2};
  DisplayList list;
  for (int depth = 0; depth < 10'000; ++depth) list.push_layer({0, 0, 8, 8}, 1, {.a = -1, .x = 8});
  list.fill(box, white);
  EXPECT_EQ(centre_of(list), 0);

  list.clear();
  list.pop_clip();
  for (int depth = 0; depth < 10'000; ++depth) list.push_clip(box);
  list.fill(box, white);
  EXPECT_EQ(centre_of(list), 0xFFFFFFFF);
}

}  // namespace
}  // namespace weft::render::testing
