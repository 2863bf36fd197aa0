#include <algorithm>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <random>
#include <set>
#include <vector>

#include <gtest/gtest.h>

#include <weft/widgets/motion.hpp>
#include <weft/widgets/path.hpp>
#include <weft/widgets/theme.hpp>

#include "../../src/widgets/drawing/axis.hpp"

namespace weft::ui::theme {
namespace {

struct Showing {
  std::uint32_t Color::* scheme;
  bool high_contrast = false;
};

constexpr Showing showings[] = {
    {&Color::light}, {&Color::dark}, {&Color::light, true}, {&Color::dark, true}};

/// WCAG's relative luminance of colours that are laid one over another.
double luminance(std::initializer_list<Color> layers, Showing showing) {
  double sum = 0;
  for (int shift = 24; const double weight : {0.2126, 0.7152, 0.0722}) {
    double level = 0;
    for (const Color layer : layers) {
      const std::uint32_t rgba = layer.*showing.scheme;
      double own = (rgba >> shift & 255) / 255.0;
      if (showing.high_contrast && layer.token >= style::first_ink) {
        own = std::lerp(own, showing.scheme == &Color::dark ? 1 : 0,
                        style::high_contrast_percent / 100.0);
      }
      level = std::lerp(level, own, (rgba & 255) / 255.0);
    }
    sum += weight * (level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4));
    shift -= 8;
  }
  return sum;
}

double contrast(Color ink, std::initializer_list<Color> ground, Showing showing = showings[0]) {
  const double ratio = (luminance({ink}, showing) + 0.05) / (luminance(ground, showing) + 0.05);
  return std::max(ratio, 1 / ratio);
}

void expect_contrast(Color ink, std::initializer_list<Color> ground, double normal, double high) {
  for (const Showing& showing : showings) {
    EXPECT_GE(contrast(ink, ground, showing), showing.high_contrast ? high : normal)
        << "token " << int{ink.token} << " on " << int{std::rbegin(ground)->token} << " over "
        << int{ground.begin()->token} << ", showing " << &showing - showings;
  }
}

constexpr Color text_inks[] = {text,         muted,     accent,       accent_strong, danger,
                               success,      warning,   code_keyword, code_string,   code_number,
                               code_comment, code_type, code_function};

TEST(Theme, ContrastIsMeasuredAsWcagDoes) {
  EXPECT_NEAR(contrast(rgb(0), {rgb(0xffffff)}), 21, 0.01);
  EXPECT_NEAR(contrast(rgb(0x767676), {rgb(0xffffff)}), 4.54, 0.01);
}

TEST(Theme, TextIsReadableOnEveryGround) {
  for (const Color ground : {backdrop, surface}) {
    for (const Color ink : text_inks) {
      expect_contrast(ink, {ground}, 4.5, 7);
      expect_contrast(ink, {ground, wash}, 4.5, 7);
      expect_contrast(ink, {ground, accent_wash}, 4.5, 7);
    }
    for (const Color ink : series) expect_contrast(ink, {ground}, 4.5, 7);
  }
}

TEST(Theme, EdgesStandOut) {
  for (const Color ground : {backdrop, surface}) {
    expect_contrast(field_edge, {ground}, 3, 6);
    expect_contrast(edge, {ground}, 1.5, 4);
    expect_contrast(divider, {ground}, 1.1, 3);
  }
  expect_contrast(accent, {divider}, 3, 2.3);  // a progress bar on its track
}

TEST(Theme, HighContrastStrengthensAnyInkOfAnApps) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  int tried = 0;
  for (int round = 0; round < 5000; ++round) {
    Color ink = rgb(random() >> 8);
    ink.token = accent.token;
    for (const Showing normal : {showings[0], showings[1]}) {
      if (contrast(ink, {surface}, normal) < 4.5) continue;
      ++tried;
      const double least = normal.scheme == &Color::light ? 7 : 6;
      ASSERT_GE(contrast(ink, {surface}, {normal.scheme, true}), least) << std::hex << ink.light;
    }
  }
  EXPECT_GT(tried, 3000);
}

TEST(Theme, NoTwoTokensShareANumber) {
  std::vector<Color> all = {backdrop, surface, wash, accent_wash, scrim, divider, edge, field_edge};
  all.append_range(text_inks);
  all.append_range(series);
  std::set<int> numbers;
  for (const Color token : all) {
    EXPECT_TRUE(token.token != 0 && numbers.insert(token.token).second) << int{token.token};
  }
  // src/web/executor/css.js gives these to a forced palette.
  EXPECT_EQ(std::vector<int>({backdrop.token, surface.token, text.token}),
            std::vector({1, 2, 129}));
}

TEST(Easing, IsTheCubicBezierCurve) {
  const Easing overshooting{0.3, -0.4, 0.6, 1.5};
  const auto along = [](double first, double second, double t) {
    return (3 * std::pow(1 - t, 2) * t * first) + (3 * (1 - t) * t * t * second) + std::pow(t, 3);
  };
  for (const Easing curve :
       {easing::linear, easing::in, easing::out, easing::in_out, overshooting}) {
    for (int step = 0; step <= 20; ++step) {
      const double t = step / 20.0;
      EXPECT_NEAR(curve(along(curve.x1, curve.x2, t)), along(curve.y1, curve.y2, t), 1e-6);
    }
    EXPECT_EQ(curve(-1), 0);
    EXPECT_EQ(curve(2), 1);
  }
}

constexpr double gap_value = std::numeric_limits<double>::quiet_NaN();

TEST(CanvasPath, LiftsThePenForWhatIsNotANumber) {
  EXPECT_EQ(Path().line_to({0, -0.05}).line_to({1.256, 1e30}).data(),
            "M0 -0.05L0 -0.05L1.26 100000");
  EXPECT_EQ(Path().move_to({1, 1}).line_to({2, gap_value}).close().line_to({3, 3}).data(),
            "M1 1M3 3L3 3");
  EXPECT_EQ(
      Path().circle({0, 0}, gap_value).rect({0, 0, -1, 5}).arc({0, 0}, 5, 0, gap_value).data(), "");
}

std::vector<double> ticks_for(double low, double high) {
  const auto axis = detail::Axis::spanning({low, high}, 5);
  std::vector<double> ticks;
  for (auto tick = axis.first; tick <= axis.last; ++tick) ticks.push_back(axis.step.times(tick));
  return ticks;
}

TEST(ChartAxis, HasRoundTicks) {
  using Ticks = std::vector<double>;
  EXPECT_EQ(ticks_for(3, 97), Ticks({0, 20, 40, 60, 80, 100}));
  EXPECT_EQ(ticks_for(0.3, 0.7), Ticks({0.3, 0.4, 0.5, 0.6, 0.7}));
  EXPECT_EQ(ticks_for(-12, 4), Ticks({-15, -10, -5, 0, 5}));
  EXPECT_EQ(ticks_for(50, 50), Ticks({44, 46, 48, 50, 52, 54, 56}));
  EXPECT_EQ(ticks_for(0, 0), Ticks({0, 0.2, 0.4, 0.6, 0.8, 1}));
  EXPECT_EQ(detail::Axis::spanning({}, 5), detail::Axis::spanning({0, 1}, 5));
}

TEST(ChartAxis, SpansValuesOfAnySize) {
  std::mt19937 random(2);  // NOLINT(bugprone-random-generator-seed)
  const auto any = [&] {
    return std::ldexp(std::uniform_real_distribution(-1.0, 1.0)(random),
                      static_cast<int>(random() % 2100) - 1076);
  };
  for (int round = 0; round < 5000; ++round) {
    const double one = any();
    const double close = one * (1 - std::ldexp(1, -static_cast<int>(random() % 60)));
    detail::Extremes values;
    for (const double value : {one, round % 2 == 0 ? any() : close}) values.add(value);
    const auto axis = detail::Axis::spanning(values, 5);
    SCOPED_TRACE(round);
    ASSERT_TRUE(axis.last > axis.first && axis.last - axis.first <= 7);
    ASSERT_TRUE(0 <= axis.share(values.low) && axis.share(values.low) <= axis.share(values.high) &&
                axis.share(values.high) <= 1);
    const double size = std::max(-values.low, values.high);
    if (size > 1e300 || size < 1e-280) continue;
    const double slack = axis.step.times(1) / 100;
    ASSERT_LE(axis.step.times(axis.first), values.low + slack);
    ASSERT_GE(axis.step.times(axis.last), values.high - slack);
  }
}

TEST(ChartPoints, EachColumnKeepsItsExtremes) {
  std::mt19937 random(3);  // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 200; ++round) {
    const std::size_t columns = 1 + (random() % 30);
    const std::size_t count = random() % 300;
    std::vector<double> values(round % 2 == 0 ? count : count / 2);
    for (double& value : values) value = random() % 2 == 0 ? gap_value : random() % 1000;
    const std::vector<std::size_t> kept = detail::worth_drawing(values, count, columns);
    SCOPED_TRACE(round);
    ASSERT_TRUE(std::ranges::is_sorted(kept));
    if (count <= 2 * columns) {
      ASSERT_EQ(std::set(kept.begin(), kept.end()).size(), values.size());
      continue;
    }
    ASSERT_LE(kept.size(), 2 * columns);
    const auto column_of = [&](std::size_t index) { return (((index + 1) * columns) - 1) / count; };
    std::vector<detail::Extremes> whole(columns), reduced(columns);
    for (std::size_t index = 0; index < values.size(); ++index)
      whole[column_of(index)].add(values[index]);
    for (const std::size_t index : kept) reduced[column_of(index)].add(values[index]);
    ASSERT_EQ(reduced, whole);
  }
}

}  // namespace
}  // namespace weft::ui::theme
