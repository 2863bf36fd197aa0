#include "rig.hpp"

namespace weft::screen {
namespace {

using Pointing = ScreenTest;

/// 100 pixels high, over 1,000 of content that is 600 wide.
Box tall_area() {
  return ui::scroll_area("Tall", square(1000, 0x00ff00).width(600).id("inside"))
      .width(200)
      .height(100);
}

TEST_F(Pointing, HoverAndPressFollowThePointer) {
  Rig rig([] {
    return square(50, 0x111111)
        .cursor(Cursor::pointer)
        .when_hovered(Style().background(rgb(0x222222)))
        .when_pressed(Style().background(rgb(0x333333)));
  });
  rig.send(PointerMoved{.at = {10, 10}});
  EXPECT_EQ(rig.color_at(5, 5), 0x222222U);
  EXPECT_EQ(rig.window().cursor(), Cursor::pointer);
  rig.send(ButtonPressed{.at = {10, 10}});
  EXPECT_EQ(rig.color_at(5, 5), 0x333333U);
  rig.send(ButtonReleased{.at = {10, 10}});
  rig.send(PointerLeft{});
  EXPECT_EQ(rig.color_at(5, 5), 0x111111U);
  EXPECT_EQ(rig.window().cursor(), Cursor::arrow);
}

TEST_F(Pointing, WhatMovesUnderAStillPointerIsHovered) {
  const auto gap = state(100);
  Rig rig([=] { return square(50, 0).id("box").style([=] { return Style().margin(0, gap()); }); });
  rig.send(PointerMoved{.at = {10, 10}});
  gap.set(0);
  rig.frame();
  EXPECT_EQ(rig.document.hovered(), &rig.find("box"));
}

TEST_F(Pointing, AStillPointerDoesNotMove) {
  const auto moves = state(0);
  Rig rig([=] {
    return ui::column(match(moves, [](int) { return square(50, 0); }))
        .on(events::pointer_move, [=] { moves.set(moves() + 1); });
  });
  rig.send(PointerMoved{.at = {10, 10}});
  EXPECT_EQ(moves(), 1);
  EXPECT_FALSE(rig.screen.stale());
}

TEST_F(Pointing, EachButtonHasItsEvent) {
  std::string heard;
  Rig rig([&] {
    return square(50, 0)
        .on_click([&] { heard += "click "; })
        .on(events::context_menu, [&] { heard += "menu "; })
        .on(events::aux_click,
            [&](const PointerEvent& event) { heard += concat(event.button, " "); });
  });
  for (const Button button : {Button::main, Button::middle, Button::secondary}) {
    rig.send(ButtonPressed{.at = {5, 5}, .button = button});
    rig.send(ButtonReleased{.at = {5, 5}, .button = button});
  }
  EXPECT_EQ(heard, "click 1 menu 2 ");
}

TEST_F(Pointing, ACapturedPointerIsFollowedOutOfTheWindow) {
  double x = 0;
  Rig rig([&] {
    return square(50, 0)
        .on(events::pointer_down, [] {}, {.capture_pointer = true})
        .on(events::pointer_move, [&](const PointerEvent& event) { x = event.x; });
  });
  rig.send(ButtonPressed{.at = {5, 5}});
  rig.send(PointerMoved{.at = {900, 5}});
  rig.send(ButtonReleased{.at = {900, 5}});
  rig.send(PointerMoved{.at = {200, 5}});
  EXPECT_EQ(x, 900);
}

TEST_F(Pointing, ALinkIsHitOnlyWhereItsWordsAre) {
  Rig rig([] { return ui::text("Read ", ui::link("this", "#/").id("link"), " now").id("text"); });
  const Rect link = rig.box("link");
  EXPECT_EQ(rig.id_at({link.x + 2, 12}), "link");
  EXPECT_EQ(rig.id_at({link.x - 2, 12}), "text");
}

TEST_F(Pointing, ARoundCornerAndAnIgnoredBoxLetThePointerThrough) {
  Rig rig([] {
    return View{square(50, 0).radius(25).id("disc"), square(50, 0).id("ghost").ignore_pointer()};
  });
  EXPECT_EQ(rig.id_at({25, 25}), "disc");
  EXPECT_EQ(rig.id_at({2, 2}), "");
  EXPECT_EQ(rig.id_at({25, 75}), "");
}

TEST_F(Pointing, TheFocusRingIsForTheKeyboard) {
  Rig rig([] { return ui::row(ui::button("Go", [] {})).padding(10); });
  rig.click({30, 30});
  EXPECT_EQ(rig.color_at(30, 7), 0xffffffU);
  rig.press("Tab");
  EXPECT_EQ(rig.color_at(30, 7), ui::theme::accent.light >> 8);
}

TEST_F(Pointing, AWheelScrollsOnBothAxesAndTellsTheApp) {
  Point told;
  Rig rig([&] {
    return tall_area().on(events::scroll, [&](const ScrollEvent& at) { told = {at.left, at.top}; });
  });
  rig.send(WheelTurned{.at = {50, 50}, .delta = {0, 2}, .unit = WheelTurned::Unit::notches});
  rig.send(WheelTurned{.at = {50, 50}, .delta = {30, 5}});
  EXPECT_EQ(told, (Point{30, 245}));
  rig.send(WheelTurned{.at = {50, 50}, .modifiers = protocol::shift_key, .delta = {0, 5000}});
  EXPECT_EQ(rig.box("inside"), (Rect{-400, -245, 600, 1000}));
}

TEST_F(Pointing, ALineThatSticksOutCanBeScrolledTo) {
  Rig rig(
      [] { return ui::scroll_area("Wide", ui::text(std::string(200, 'm')).no_wrap().id("line")); });
  rig.send(WheelTurned{.at = {50, 10}, .delta = {500, 0}});
  EXPECT_EQ(rig.box("line").x, -500);
}

TEST_F(Pointing, TheSmallestStepsAddUp) {
  Rig rig(tall_area);
  for (int i = 0; i < 20; ++i) rig.send(WheelTurned{.at = {50, 50}, .delta = {0, 0.25}});
  EXPECT_EQ(rig.box("inside").y, -5);
}

TEST_F(Pointing, AtItsEndAnAreaPassesTheWheelOn) {
  Rig rig([] { return View{tall_area().id("area"), square(900, 0).width(10)}; });
  rig.send(WheelTurned{.at = {50, 50}, .delta = {0, 5000}});
  EXPECT_EQ(rig.box("area").y, 0);
  rig.send(WheelTurned{.at = {50, 50}, .delta = {0, 20}});
  EXPECT_EQ(rig.box("area").y, -20);
}

TEST_F(Pointing, APinchIsAWheelWithControlAndScrollsNothing) {
  double delta = 0;
  Rig rig([&] {
    return tall_area().on(events::wheel,
                          [&](const WheelEvent& event) { delta = event.ctrl ? event.delta_y : 0; });
  });
  rig.send(Pinched{.at = {50, 50}, .factor = 0.5});
  EXPECT_NEAR(delta, 69.3, 0.1);
  EXPECT_EQ(rig.box("inside").y, 0);
}

TEST_F(Pointing, AThumbCanBeDraggedToTheEndWithoutClickingWhatIsBeneath) {
  int clicks = 0;
  Rig rig([&] { return tall_area().on_click([&] { ++clicks; }); });
  EXPECT_NE(rig.color_at(194, 12), 0x00ff00U);
  rig.send(ButtonPressed{.at = {194, 12}});
  rig.send(PointerMoved{.at = {20, 250}});
  rig.send(ButtonReleased{.at = {20, 50}});
  EXPECT_EQ(rig.box("inside").y, -900);
  EXPECT_EQ(rig.color_at(194, 12), 0x00ff00U);
  EXPECT_EQ(clicks, 0);
}

TEST_F(Pointing, KeysScrollTheAreaThatHasFocus) {
  Rig rig([] { return tall_area().autofocus(); });
  rig.press("ArrowDown");
  EXPECT_EQ(rig.box("inside").y, -40);
  rig.press("End");
  EXPECT_EQ(rig.box("inside").y, -900);
  rig.press("Home");
  EXPECT_EQ(rig.box("inside").y, 0);
}

TEST_F(Pointing, TabBringsAControlIntoView) {
  Rig rig(
      [] { return ui::column({square(1000, 0).width(10), ui::button("Far", [] {}).id("far")}); });
  EXPECT_TRUE(rig.screen.placement_of(rig.find("far"))->visible.empty());
  rig.press("Tab");
  EXPECT_EQ(rig.box("far").bottom(), 300);
}

TEST_F(Pointing, EachRequestToBeSeenIsServed) {
  ElementRef last;
  ElementRef button;
  Rig rig([&] {
    last = element_ref();
    button = element_ref();
    const View messages = {square(1000, 0), square(20, 0).id("last").ref(last)};
    return View{ui::scroll_area("Chat", messages).height(100),
                ui::button("Send", [] {}).ref(button)};
  });
  last.scroll_into_view();
  button.focus();
  rig.frame();
  EXPECT_EQ(rig.box("last").bottom(), 100);
}

TEST_F(Pointing, AWheelOverAFixedBoxScrollsTheWindow) {
  Rig rig([] {
    return View{square(900, 0).id("page"), square(50, 0).position(Position::fixed).top(0)};
  });
  rig.send(WheelTurned{.at = {10, 10}, .delta = {0, 20}});
  EXPECT_EQ(rig.box("page").y, -20);
}

TEST_F(Pointing, AHundredMillionRowsEndExactly) {
  Rig rig([] {
    const auto row = [](std::size_t index) { return square(30, 0).id(concat("row", index)); };
    return ui::virtual_list("Rows", std::size_t{100'000'000}, 30, row).height(300).autofocus();
  });
  rig.press("End");
  EXPECT_EQ(rig.box("row99999999"), (Rect{0, 270, 30, 30}));
  rig.send(WheelTurned{.at = {50, 50}, .delta = {0, -7}});
  EXPECT_EQ(rig.box("row99999999").y, 277);
}

}  // namespace
}  // namespace weft::screen
