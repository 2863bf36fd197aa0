// Tokens, motion and drawing, as a window shows them.

#include <cmath>
#include <limits>
#include <numbers>
#include <random>
#include <vector>

#include <gtest/gtest.h>

#include <weft/base/metrics.hpp>
#include <weft/services/locale.hpp>
#include <weft/services/preferences.hpp>
#include <weft/tester.hpp>
#include <weft/widgets/canvas.hpp>
#include <weft/widgets/chart.hpp>
#include <weft/widgets/layer.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/motion.hpp>
#include <weft/widgets/themed.hpp>
#include <weft/widgets/window.hpp>

namespace weft {
namespace {

// The accent's four looks, as Chromium mixes them.
constexpr std::uint32_t light_accent = 0xff5145e0, dark_accent = 0xffa39dff;
constexpr std::uint32_t strong_light_accent = 0xff312986, strong_dark_accent = 0xffc8c4ff;

const TesterOptions small_window{.size = {400, 260}};

Box accent_swatch(int left) {
  return Box("div")
      .position(Position::fixed)
      .left(left)
      .top(0)
      .width(10)
      .height(10)
      .background(ui::theme::accent);
}

TEST(Tokens, FollowTheUserUnlessTheAppHasChosen) {
  Tester app(
      [] -> View {
        const Box chosen =
            Box("div", {accent_swatch(10), accent_swatch(20).contrast(Contrast::high)});
        return {accent_swatch(0),
                chosen.color_scheme(ColorScheme::light).contrast(Contrast::normal)};
      },
      small_window);
  const auto expect_first = [&](std::uint32_t color) {
    EXPECT_EQ(app.color_at(5, 5), color);
    EXPECT_EQ(app.color_at(15, 5), light_accent);
    EXPECT_EQ(app.color_at(25, 5), strong_light_accent);
  };
  expect_first(light_accent);
  app.run("(set-preference high-contrast true)");
  expect_first(strong_light_accent);
  app.set_dark(true);
  expect_first(strong_dark_accent);
  EXPECT_TRUE(prefers_dark());
  app.run("(set-preference high-contrast false)");
  expect_first(dark_accent);
}

TEST(Tokens, AThemeReachesLayersPortalsPathsAndWindows) {
  Signal<Color> brand;
  Signal<bool> applied;
  Tester app(
      [&] -> View {
        brand = signal(rgb(0xff0000));
        applied = signal(true);
        const auto draw = [](ui::Painter& paint) {
          paint.rect({30, 0, 10, 10}, ui::theme::accent);
        };
        const auto themed = [&] {
          const Box root = Box(
              "div", {accent_swatch(0), ui::layer(accent_swatch(10)), ui::canvas("Square", draw)});
          return ui::themed(root, [&] { return Style().recolor(ui::theme::accent, brand()); });
        };
        return {when(applied, themed), portal([] { return accent_swatch(20); }),
                ui::window("Second", [] { return ui::column(accent_swatch(0)); })};
      },
      small_window);
  for (const std::uint32_t hex : {0xff0000, 0x00ff00}) {
    brand.set(rgb(hex));
    app.use_main_window();
    for (const int x : {5, 15, 25, 35}) EXPECT_EQ(app.color_at(x, 5), 0xff000000 | hex) << x;
    app.use_window("Second");
    EXPECT_EQ(app.color_at(5, 5), 0xff000000 | hex);
  }
  applied.set(false);
  app.frame();
  EXPECT_EQ(app.color_at(5, 5), light_accent);
}

TEST(Motion, ASpringObeysItsEquationAtAnyFrameRateAndKeepsItsSpeed) {
  for (const double bounce : {0.0, 0.5}) {
    Signal<double> target;
    Readable<double> place;
    Tester app(
        [&] {
          target = signal(0.0);
          place = ui::spring(target, {.period = 400, .bounce = bounce});
          return View();
        },
        {.size = {8, 8}});
    const double omega = 2 * std::numbers::pi / 400;
    double x = 0, velocity = 0;
    std::mt19937 random(4);  // NOLINT(bugprone-random-generator-seed)
    for (int leg = 0; leg < 40; ++leg) {
      if (leg % 4 == 0) target.set(random() % 200);
      const int wait = 1 + static_cast<int>(random() % 60);
      app.advance(wait);
      for (int step = 0; step < wait * 100; ++step) {
        velocity +=
            ((omega * omega * (target.peek() - x)) - (2 * (1 - bounce) * omega * velocity)) / 100;
        x += velocity / 100;
      }
      ASSERT_NEAR(place.peek(), x, 0.05) << leg;
    }
    app.advance(2000);
    EXPECT_EQ(place.peek(), target.peek());
  }
}

TEST(Motion, ATweenSetsOutFromWhereItIsAndJumpsOverWhatIsNotANumber) {
  Signal<double> target;
  Readable<double> value, turn;
  Tester app(
      [&] {
        target = signal(0.0);
        value = ui::tween(target, {.duration = 100, .easing = ui::easing::linear});
        turn = ui::cycle(1000);
        return View();
      },
      {.size = {8, 8}});
  target.set(100);
  app.advance(40);
  EXPECT_DOUBLE_EQ(value.peek(), 40);
  target.set(0);
  app.advance(50);
  EXPECT_DOUBLE_EQ(value.peek(), 20);
  target.set(std::numeric_limits<double>::quiet_NaN());
  EXPECT_TRUE(std::isnan(value.peek()));
  target.set(7);
  EXPECT_EQ(value.peek(), 7);

  app.advance(86'400'160);
  EXPECT_NEAR(turn.peek(), 0.25, 1e-6);
  app.run("(set-preference reduced-motion true) (advance 100)");
  EXPECT_EQ(turn.peek(), 0);
}

TEST(Motion, WhatIsLeavingIsStillPaintedButCannotBeReached) {
  Signal<bool> shown;
  int clicks = 0;
  Tester app(
      [&] {
        shown = signal(true);
        return ui::transition(
            shown, [&] { return accent_swatch(0).role("note").on_click([&] { ++clicks; }); });
      },
      small_window);
  EXPECT_EQ(app.color_at(5, 5), light_accent);
  shown.set(false);
  app.advance(60);
  const std::uint32_t halfway = app.color_at(5, 5);
  EXPECT_TRUE(halfway > light_accent && halfway < 0xffffffff) << std::hex << halfway;
  app.click({5, 5});
  EXPECT_EQ(clicks, 0);
  EXPECT_EQ(app.count(by::role("note")), 0);

  shown.set(true);
  app.frame();
  EXPECT_EQ(app.color_at(5, 5), halfway);
  app.advance(90);
  EXPECT_EQ(app.color_at(5, 5), light_accent);
  shown.set(false);
  app.advance(120);
  EXPECT_EQ(app.color_at(5, 5), 0xffffffff);
}

TEST(Drawing, ACanvasFollowsItsSizeAndItsLevelLinesAreSharp) {
  for (const double scale : {1.0, 2.0}) {
    Tester app(
        [] {
          return ui::canvas("Rule", [](ui::Painter& paint) {
            paint.line({0, 10.3}, {paint.width() / 2, 10.3}, rgb(0));
            paint.text({100, 100}, concat(paint.width()));
          });
        },
        {.size = {400, 260}, .scale = scale});
    EXPECT_EQ(app.text(by::role("img", "Rule")), "400");
    for (const double y : {9.75, 10.25, 10.75, 11.25}) {
      EXPECT_EQ(app.color_at(190, y), y > 10 && y < 11 ? 0xff000000 : 0xffffffff) << y;
    }
    app.resize(300, 260);
    EXPECT_EQ(app.color_at(190, 10.25), 0xffffffff);
  }
}

using ChartData = std::vector<ui::Series>;

TEST(Drawing, AChartShowsThePointUnderThePointerInTheLocale) {
  Tester app(
      [] {
        return provide(Locale{.decimal = ",", .group = "."}, [] {
          return ui::column(
              ui::bar_chart("Sales", {{"Tea", {1500.5, -400}}}).labels({"East", "West"}));
        });
      },
      small_window);
  const auto shown = [&] { return app.text(by::role("slider")); };
  EXPECT_EQ(shown(), "-50005001.0001.5002.000EastWest");
  EXPECT_EQ(app.color_at(133, 150), 0xff5b50e6);
  EXPECT_EQ(app.color_at(305, 210), 0xff5b50e6);
  app.move({100, 100});
  EXPECT_TRUE(shown().ends_with("EastTea1.500,5")) << shown();
  app.move({390, 100});
  EXPECT_TRUE(shown().ends_with("WestTea-400")) << shown();
  app.leave_window();
  EXPECT_TRUE(shown().ends_with("EastWest")) << shown();
}

TEST(Drawing, AFocusedChartOutlivesAnyData) {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  constexpr double most = std::numeric_limits<double>::max();
  const std::pair<ChartData, const char*> cases[] = {
      {{{"A", {1, 2, 3}}, {"B", {4}}}, "2: A 3, B No value"},
      {{{"A", {5, 5}}}, "1: A 5"},
      {{}, "No data"},
      {{{"A", {nan, nan, most * 2}}, {"B", {}}, {"C", {0, nan, -0.0012345}}},
       "2: A No value, B No value, C -0.00123"},
      {{{"A", {}}}, "No data"},
      {{{"A", {-most, most}}}, "1: A 1.7976931348623157e+308"},
      {{{"A", {5e-324}}}, "0: A 5e-324"},
  };
  for (const bool bars : {false, true}) {
    Signal<ChartData> data;
    Tester app(
        [&] {
          data = signal(cases[0].first);
          return bars ? ui::bar_chart("Odd", data) : ui::line_chart("Odd", data);
        },
        small_window);
    app.focus(by::role("slider"));
    app.press("End");
    for (const auto& [series, speech] : cases) {
      data.set(series);
      app.frame();
      EXPECT_EQ(app.attribute(by::role("slider"), "aria-valuetext"), speech);
      EXPECT_TRUE(app.focused(by::role("slider")));
    }
    data.set(cases[0].first);
    app.resize(1, 1);
  }
}

TEST(Drawing, AChartOfAHundredTimesThePointsIsNoLargerAndKeepsASpike) {
  std::vector<std::int64_t> patches;
  for (const std::size_t count : {1000, 100'000}) {
    std::vector<double> values(count, 0);
    values[count / 2] = 100;
    const Metrics before = metrics();
    Tester app([&] { return ui::line_chart("Spike", {{"A", values, rgb(0xff0000)}}); },
               small_window);
    patches.push_back((metrics() - before)[Metric::patches_emitted]);
    const auto is_red = [&](int x) { return (app.color_at(x, 30) & 0xff) < 0xa0; };
    int red = 0;
    for (int x = 40; x < 400; ++x) red += is_red(x) ? 1 : 0;
    EXPECT_TRUE(red >= 1 && red <= 3) << red;
  }
  EXPECT_LE(patches[1], patches[0]);
}

}  // namespace
}  // namespace weft
