#include <algorithm>
#include <cmath>
#include <cstdint>
#include <initializer_list>

#include <gtest/gtest.h>

#include <weft/widgets/theme.hpp>

namespace weft::ui::theme {
namespace {

using Scheme = std::uint32_t Color::*;

/// WCAG's relative luminance of colours that are laid one over another.
double luminance(std::initializer_list<Color> layers, Scheme scheme) {
  double sum = 0;
  for (int shift = 24; const double weight : {0.2126, 0.7152, 0.0722}) {
    double level = 0;
    for (const Color layer : layers) {
      level =
          std::lerp(level, (layer.*scheme >> shift & 255) / 255.0, (layer.*scheme & 255) / 255.0);
    }
    sum += weight * (level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4));
    shift -= 8;
  }
  return sum;
}

/// The lower of the light and the dark scheme's.
double contrast(Color ink, std::initializer_list<Color> ground) {
  const auto in = [&](Scheme scheme) {
    const double ratio = (luminance({ink}, scheme) + 0.05) / (luminance(ground, scheme) + 0.05);
    return std::max(ratio, 1 / ratio);
  };
  return std::min(in(&Color::light), in(&Color::dark));
}

TEST(Theme, ContrastIsMeasuredAsWcagDoes) {
  EXPECT_NEAR(contrast(rgb(0), {rgb(0xffffff)}), 21, 0.01);
  EXPECT_NEAR(contrast(rgb(0x767676), {rgb(0xffffff)}), 4.54, 0.01);
}

TEST(Theme, TextIsReadableOnEveryGround) {
  for (const Color ground : {backdrop, surface}) {
    for (const Color ink : {text, muted, accent, accent_strong, danger}) {
      EXPECT_GE(contrast(ink, {ground}), 4.5) << std::hex << ink.light << " on " << ground.light;
    }
    EXPECT_GE(contrast(text, {ground, wash}), 4.5);
    EXPECT_GE(contrast(accent, {ground, accent_wash}), 4.5);
  }
}

TEST(Theme, AFieldsEdgeStandsOut) {
  EXPECT_GE(contrast(field_edge, {surface}), 3);
  EXPECT_GE(contrast(field_edge, {backdrop}), 3);
}

}  // namespace
}  // namespace weft::ui::theme
