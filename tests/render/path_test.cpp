#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <numeric>

#include <weft/render/path.hpp>

#include "scene.hpp"

namespace weft::render::testing {
namespace {

PixelRect box_of(const Bitmap& bitmap) {
  return {bitmap.left, bitmap.top, bitmap.width, bitmap.height};
}

double ink_in(std::string_view d, const PathPaint& paint = {}, const Transform& transform = {}) {
  const Bitmap bitmap = draw_path(d, paint, transform);
  return std::accumulate(bitmap.bytes.begin(), bitmap.bytes.end(), 0.0) / 255;
}

void expect_same_path(std::string_view d, std::string_view plain) {
  const Bitmap bitmap = draw_path(d, {.stroke_width = 1}, {});
  const Bitmap expected = draw_path(plain, {.stroke_width = 1}, {});
  EXPECT_EQ(box_of(bitmap), box_of(expected)) << d;
  EXPECT_TRUE(bitmap.bytes == expected.bytes) << d;
}

TEST(Path, IsPlacedByItsTransform) {
  const Bitmap bitmap =
      draw_path("M-1 2H4V5H-1Z", {}, {.a = 0, .b = 2, .c = -1, .d = 0, .x = 3, .y = 10});
  EXPECT_EQ(box_of(bitmap), (PixelRect{-2, 8, 3, 10}));
  EXPECT_EQ(bitmap.bytes, std::vector<std::uint8_t>(30, 255));
}

TEST(Path, ShorthandsMeanWhatTheyStandFor) {
  const Warnings warnings;
  expect_same_path("m1 1 9 0v9h-9z", "M1 1L10 1L10 10L1 10Z");
  expect_same_path("\n M1,1 , 9,1\t9 9 z l-5 9", "M1 1L9 1L9 9Z M1 1L-4 10");
  expect_same_path("M.5.5L1e1-2+3.E0 80e-1", "M0.5 0.5L10 -2L3 8");
  expect_same_path("M0 0c0 9 9 9 9 0s9-9 9 0 9 9 9 0",
                   "M0 0C0 9 9 9 9 0C9 -9 18 -9 18 0C18 9 27 9 27 0");
  expect_same_path("M0 0q9 9 18 0t18 0", "M0 0C6 6 12 6 18 0C24 -6 30 -6 36 0");
  expect_same_path("M0 0Q9 9 18 0S27 9 36 0", "M0 0Q9 9 18 0C18 0 27 9 36 0");
  expect_same_path("M0 0a9 9 0 109 9", "M0 0A9 9 0 1 0 9 9");
  expect_same_path("M0 0A0 9 0 0 0 9 9A5 5 0 1 1 9 9", "M0 0L9 9");
  EXPECT_TRUE(warnings.texts.empty());
}

TEST(Path, AnArcTakesTheWayThatItsFlagsChoose) {
  constexpr double pi = std::numbers::pi;
  EXPECT_NEAR(ink_in("M0 0H40A40 40 0 0 1 0 40Z"), pi * 400, 6);
  EXPECT_NEAR(ink_in("M0 0H40A40 40 0 1 0 0 40Z"), pi * 1200, 18);
  EXPECT_NEAR(ink_in("M0 0H40A40 40 0 0 0 0 40Z"), 1600 - (pi * 400), 6);
  EXPECT_EQ(box_of(draw_path("M40 0A40 40 0 1 1 0 40", {}, {})), (PixelRect{0, 0, 80, 80}));
  // Radii that are too small grow in proportion, here to 40 across and 20 down.
  EXPECT_EQ(box_of(draw_path("M0 0A1 2 90 0 1 80 0", {}, {})), (PixelRect{0, -20, 80, 20}));
  EXPECT_NEAR(ink_in("M0 0A50 10 36.87 0 1 80 60A50 10 36.87 0 1 0 0"), pi * 500, 12);
}

TEST(Path, FillsByEitherRule) {
  constexpr std::string_view nested = "M0 0h10v10h-10z M2 2h4v4h-4z";
  EXPECT_EQ(ink_in(nested), 100);
  EXPECT_EQ(ink_in(nested, {.even_odd = true}), 84);
}

TEST(Path, StrokesWithCapsAndJoins) {
  const auto stroked = [](Cap cap, Join join) {
    return ink_in("M0 0H10V10", {.fill = false, .stroke_width = 4, .cap = cap, .join = join},
                  {.a = 3, .d = 3}) /
           9;
  };
  EXPECT_EQ(stroked(Cap::butt, Join::miter), 80);
  EXPECT_EQ(stroked(Cap::square, Join::miter), 96);
  EXPECT_NEAR(stroked(Cap::butt, Join::bevel), 78, 0.1);
  EXPECT_NEAR(stroked(Cap::round, Join::round), 76 + (5 * std::numbers::pi), 0.5);
  EXPECT_NEAR(ink_in("M5 5h0", {.stroke_width = 10, .cap = Cap::round}), 25 * std::numbers::pi, 2);
}

TEST(Path, IsDrawnUpToAMistake) {
  for (const char* rest :
       {"L5", "X", "L,5 5", "L5,,5", ",Z", "Z 5 5", "Lnan 1", "L--1 1", "L1e999 1", "L1e30 1",
        "A1 1 0 2 0 5 5", "A1e-320 1 0 0 0 5 5", "A1 1 1e308 0 0 5 5"}) {
    const Warnings warnings;
    EXPECT_EQ(ink_in(std::string("M0 0H4V4H0") + rest), 16) << rest;
    EXPECT_EQ(warnings.texts.size(), 1) << rest;
  }
  const Warnings warnings;
  EXPECT_EQ(ink_in("L0 0H4V4"), 0);
  EXPECT_EQ(
      warnings.texts,
      std::vector<std::string>{
          "bad-path: the data is not SVG's at byte 0, before \"L0 0H4V4\"; the rest is not drawn"});
}

TEST(Path, NothingToDrawIsAnEmptyBitmap) {
  const Warnings warnings;
  EXPECT_TRUE(draw_path(" ", {}, {}).bytes.empty());
  EXPECT_TRUE(draw_path("M0 0H4V4", {.fill = false}, {}).bytes.empty());
  EXPECT_TRUE(draw_path("M0 0H4V4", {.stroke_width = 1}, {.a = 0}).bytes.empty());
  EXPECT_TRUE(draw_path("M0 0H4V4", {}, {.a = std::nanf("")}).bytes.empty());
  EXPECT_TRUE(warnings.texts.empty());
}

TEST(Path, IsCroppedToItsLimit) {
  EXPECT_EQ(box_of(draw_path("M-9e5 0H9e5v2H-9e5", {}, {})), (PixelRect{0, 0, max_path_size, 2}));
  EXPECT_EQ(box_of(draw_path("M0 0h2", {.stroke_width = 1e30F}, {})),
            (PixelRect{0, 0, 2, max_path_size}));
}

}  // namespace
}  // namespace weft::render::testing
