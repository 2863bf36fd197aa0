#include <weft/render/image.hpp>

#include "rig.hpp"

namespace weft::screen {
namespace {

using Painting = ScreenTest;

constexpr std::uint32_t red = 0xff0000;
constexpr std::uint32_t blue = 0x0000ff;
constexpr std::uint32_t white = 0xffffff;

Box placed(Box box, int left, int top) {
  return box.position(Position::absolute).left(left).top(top);
}

TEST_F(Painting, SiblingsMeetWithoutASeamAtAnyScale) {
  for (const double scale : {1.0, 1.25, 1.5, 3.0}) {
    const auto thirds = [] {
      std::vector<View> parts(7);
      for (View& part : parts) part = square(9, 0).grow().background(rgb(0, 0.5));
      return ui::row(parts);
    };
    Rig rig(thirds, {.size = {100, 20}, .scale = scale});
    for (int x = 0; x < 100 * scale; ++x) ASSERT_EQ(rig.color_at(x, 2), rig.color_at(0, 2)) << x;
    EXPECT_NE(rig.color_at(0, 2), white);
  }
}

TEST_F(Painting, WhatIsInFrontIsSeenAndHit) {
  const auto level = state(0);
  Rig rig([=] {
    return View{
        placed(square(50, red), 0, 0).id("red").style([=] { return Style().z_index(level()); }),
        square(50, blue).id("blue")};
  });
  EXPECT_EQ(rig.color_at(10, 10), red);
  EXPECT_EQ(rig.id_at({10, 10}), "red");
  level.set(-1);
  rig.frame();
  EXPECT_EQ(rig.color_at(10, 10), blue);
  EXPECT_EQ(rig.id_at({10, 10}), "blue");
}

TEST_F(Painting, AnAbsoluteBoxIsClippedOnlyByItsContainer) {
  const auto contains = state(false);
  Rig rig([=] {
    return ui::column(placed(square(20, red), 100, 0))
        .width(50)
        .height(50)
        .overflow(Overflow::hidden)
        .style([=] { return contains() ? Style().position(Position::relative) : Style(); });
  });
  EXPECT_EQ(rig.color_at(110, 10), red);
  contains.set(true);
  rig.frame();
  EXPECT_EQ(rig.color_at(110, 10), white);
}

TEST_F(Painting, ATransformedBoxContainsAFixedOne) {
  Rig rig([] {
    const Box fixed = square(10, red).position(Position::fixed).left(5).top(5).id("fixed");
    return ui::column(fixed).margin(50).translate(20, 0);
  });
  EXPECT_EQ(rig.box("fixed"), (Rect{75, 55, 10, 10}));
  EXPECT_EQ(rig.color_at(80, 60), red);
}

TEST_F(Painting, OpacityFadesAGroupAsOne) {
  Rig rig(
      [] { return ui::column({square(50, red), placed(square(20, blue), 0, 0)}).opacity(0.5); });
  EXPECT_NEAR(rig.color_at(10, 10) >> 16, 0x80, 1);
  EXPECT_EQ(rig.color_at(10, 10) & 0xff, 0xffU);
}

TEST_F(Painting, TransformsMovePixelsHitsAndBoxesAlike) {
  Rig rig([] {
    return placed(square(10, red).width(40), 100, 100)
        .id("bar")
        .scale(2)
        .rotate(90)
        .translate(50, 0);
  });
  const Rect box = rig.box("bar");
  EXPECT_NEAR(box.x, 160, 0.01);
  EXPECT_NEAR(box.y, 65, 0.01);
  EXPECT_NEAR(box.height, 80, 0.01);
  EXPECT_EQ(rig.color_at(170, 70), red);
  EXPECT_EQ(rig.id_at({170, 70}), "bar");
  EXPECT_EQ(rig.color_at(150, 105), white);
  EXPECT_EQ(rig.id_at({150, 105}), "");
}

TEST_F(Painting, DarkPicksEachColoursOtherValue) {
  Rig rig([] { return square(50, 0).background(light_dark(rgb(red), rgb(blue))); });
  rig.window().set_viewport({.dark = true});
  rig.frame();
  EXPECT_EQ(rig.color_at(10, 10), blue);
  EXPECT_EQ(rig.color_at(100, 100), 0x121212U);
}

TEST_F(Painting, WhiteSpaceCollapsesAcrossSpans) {
  Rig rig([] {
    return View{ui::row(ui::text("  a \n", ui::span("  b "), " ").id("loose")),
                ui::row(ui::text("a b").id("tight"))};
  });
  EXPECT_EQ(rig.box("loose").width, rig.box("tight").width);
  EXPECT_EQ(rig.box("loose").height, 24);
}

TEST_F(Painting, ASpansPaddingAndMarginTakeRoomInItsLine) {
  const auto padding = state(0);
  Rig rig([=] {
    auto inner =
        ui::span("b").id("inner").margin(2).style([=] { return Style().padding(padding()); });
    return ui::row(ui::text("a", ui::span(inner).id("outer").padding(3), "c").id("line"));
  });
  const double line = rig.box("line").width;
  const Rect bare = rig.box("inner");
  padding.set(5);
  rig.frame();
  EXPECT_NEAR(rig.box("line").width, line + 10, 0.02);
  EXPECT_NEAR(rig.box("inner").x, bare.x, 0.02);
  EXPECT_NEAR(rig.box("inner").width, bare.width + 10, 0.02);
  EXPECT_NEAR(rig.box("outer").x, bare.x - 5, 0.02);
  EXPECT_NEAR(rig.box("outer").width, bare.width + 20, 0.02);
}

TEST_F(Painting, RightToLeftMirrorsARow) {
  Rig rig([] { return ui::row(square(50, red).id("first")).attr("dir", "rtl"); });
  EXPECT_EQ(rig.box("first").x, 350);
}

TEST_F(Painting, AnImageKeepsItsProportions) {
  const auto source = state(std::string());
  Rig rig([=] { return ui::row(ui::image("Flag", source).id("flag").width(100)); });
  rig.files["flag.png"] = render::encode_png({2, 1, {0xffff0000, 0xff0000ff}});
  source.set("flag.png");
  rig.frame();
  EXPECT_EQ(rig.box("flag"), (Rect{0, 0, 100, 50}));
  EXPECT_EQ(rig.color_at(5, 25), red);
  EXPECT_EQ(rig.color_at(95, 25), blue);
}

TEST_F(Painting, ABrokenImageIsReportedOnce) {
  const auto source = state(std::string("missing.png"));
  Rig rig([=] { return View{ui::image("One", source), ui::image("Two", source)}; });
  rig.files["text.png"] = "not a picture";
  source.set("text.png");
  rig.frame();
  ASSERT_EQ(rig.warnings.size(), 2U);
  EXPECT_TRUE(rig.warnings[0].starts_with("broken-image: \"missing.png\"")) << rig.warnings[0];
  EXPECT_TRUE(rig.warnings[1].starts_with("broken-image: \"text.png\"")) << rig.warnings[1];
}

TEST_F(Painting, APathFollowsItsAttributes) {
  const auto fill = state(std::string("currentColor"));
  Rig rig([=] {
    const Box path = Box("path").attr("d", "M0 0H1V2H0z").attr("fill", fill);
    return ui::row(Box("svg", path).attr("viewBox", "0 0 2 2").width(40).color(rgb(red)));
  });
  EXPECT_EQ(rig.color_at(10, 30), red);
  EXPECT_EQ(rig.color_at(30, 30), white);
  fill.set("#00f");
  rig.frame();
  EXPECT_EQ(rig.color_at(10, 30), blue);
}

TEST_F(Painting, SizesAreReportedBeforeTheFrame) {
  const auto width = state(0.0);
  Rig rig([=] {
    return ui::column(square(10, red).id("half").style([=] { return Style().width(width() / 2); }))
        .on_resize([=](const ResizeEvent& size) { width.set(size.width); });
  });
  EXPECT_EQ(rig.color_at(199, 5), red);
  EXPECT_EQ(rig.color_at(200, 5), white);
}

TEST_F(Painting, AWindowHasItsOwnPixelsAndLastsAsLongAsItIsShown) {
  const auto open = state(true);
  Rig rig([=] {
    return when(open, [=] {
      return ui::window("Tools", [] { return square(20, red); }).size(90, 60).on_close([=] {
        open.set(false);
      });
    });
  });
  ASSERT_EQ(rig.windows.size(), 1U);
  Window& tools = *rig.windows.front();
  EXPECT_EQ(tools.title(), "Tools");
  EXPECT_EQ(tools.pixels().width, 90);
  EXPECT_EQ(tools.pixels().at(5, 5), 0xff000000 | red);
  EXPECT_EQ(std::ranges::count(rig.window().pixels().words, 0xffffffff), 400 * 300);
  tools.request_close();
  rig.frame();
  EXPECT_TRUE(rig.windows.empty());
}

View nested(int levels) {
  if (levels == 0) return {};
  return when([] { return true; },
              [=] { return ui::column(ui::column(ui::column(nested(levels - 1)))); });
}

TEST_F(Painting, WhatIsTooDeepIsLeftOutAndTheRestWorks) {
  int clicks = 0;
  Rig rig([&] { return View{square(50, red).on_click([&] { ++clicks; }), nested(400)}; });
  rig.click({10, 10});
  EXPECT_EQ(clicks, 1);
  ASSERT_EQ(rig.warnings.size(), 1U);
  EXPECT_TRUE(rig.warnings[0].starts_with("layout-too-deep"));
}

TEST_F(Painting, AnAbsurdViewportIsRefused) {
  Rig rig([] { return ui::text("Hi"); });
  EXPECT_THROW(rig.window().set_viewport({.size = {1e6, 10}}), Error);
  EXPECT_THROW(rig.window().set_viewport({.scale = 0}), Error);
  EXPECT_EQ(rig.window().viewport().size.width, 400);
}

}  // namespace
}  // namespace weft::screen
