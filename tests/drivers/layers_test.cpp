// Layers, bounds, and the widgets that float, on the desktop.

#include <random>
#include <vector>

#include <gtest/gtest.h>

#include <weft/screen/screen.hpp>
#include <weft/services/timers.hpp>
#include <weft/tester.hpp>
#include <weft/view/regions.hpp>
#include <weft/widgets/dialog.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/popover.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/text_field.hpp>
#include <weft/widgets/toast.hpp>
#include <weft/widgets/tooltip.hpp>
#include <weft/widgets/window.hpp>

namespace weft {
namespace {

using geometry::Rect;

by::Locator button_named(std::string_view name) { return by::role("button", name); }

Box patch_of(std::uint32_t color) {
  return Box("div").left(100).top(100).width(50).height(50).background(rgb(color));
}

bool lies_within(const Rect& inner, const Rect& outer) {
  const Rect most = outer.grown(1e-6);
  return inner.x >= most.x && inner.y >= most.y && inner.right() <= most.right() &&
         inner.bottom() <= most.bottom();
}

TEST(Placement, StaysInTheWindowAndOffItsAnchorAndComesToRest) {
  std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed)
  const auto between = [&](double low, double high) {
    return std::uniform_real_distribution(low, high)(random);
  };
  for (int round = 0; round < 20000; ++round) {
    SCOPED_TRACE(round);
    const geometry::Size window{between(20, 900), between(20, 900)};
    const geometry::Size natural{between(1, 600), between(1, 600)};
    const Rect anchor{between(-100, 1000), between(-100, 1000), between(0, 300), between(0, 300)};
    constexpr Align aligns[] = {Align::start, Align::center, Align::end, Align::stretch};
    const ui::Placement how{.side = static_cast<ui::Side>(random() % 4),
                            .align = aligns[random() % 4]};
    const auto laid_out = [&](const ui::PopupPlace& place) {
      return geometry::Size{std::clamp(natural.width, place.least.width, place.most.width),
                            std::clamp(natural.height, place.least.height, place.most.height)};
    };
    const ui::PopupPlace place = ui::place_popup(natural, anchor, window, how);
    const geometry::Size size = laid_out(place);
    const Rect shown{place.corner.x, place.corner.y, size.width, size.height};
    const Rect inside = Rect{0, 0, window.width, window.height}.grown(-8);
    ASSERT_TRUE(lies_within(shown, inside));
    ASSERT_EQ(ui::place_popup(size, anchor, window, how), place);

    const bool stacked = how.side == ui::Side::below || how.side == ui::Side::above;
    const double room = stacked ? std::max(anchor.y - 8, inside.bottom() - anchor.bottom())
                                : std::max(anchor.x - 8, inside.right() - anchor.right());
    ASSERT_TRUE(room < 5 + (stacked ? 96 : natural.width) || !shown.touches(anchor));
  }
}

TEST(Placement, KeepsToItsSideWhileThatHasRoom) {
  const auto corner = [](double y, ui::Placement how) {
    return ui::place_popup({100, 50}, {200, y, 40, 20}, {500, 400}, how).corner;
  };
  EXPECT_EQ(corner(300, {}), geometry::Point(200, 324));
  EXPECT_EQ(corner(330, {}), geometry::Point(200, 276));
  EXPECT_EQ(corner(80, {.side = ui::Side::above, .align = Align::center}),
            geometry::Point(170, 26));
  EXPECT_EQ(corner(80, {.side = ui::Side::left, .align = Align::end}), geometry::Point(96, 50));
}

TEST(Layer, IsClearOfItsAncestorsAndAboveEarlierLayers) {
  Signal<bool> red, blue, hidden;
  int clicks = 0;
  Tester app([&] {
    red = signal(false), blue = signal(true), hidden = signal(false);
    const View layers{when(red, [] { return ui::layer(patch_of(0xff0000)); }),
                      when(blue, [] { return ui::layer(patch_of(0x0000ff)); })};
    const Box cramped = ui::row(layers).width(9).height(9).overflow(Overflow::hidden);
    return View{cramped.opacity(0.5).translate(30, 0).hidden(hidden).on_click([&] { ++clicks; }),
                patch_of(0x00ff00).position(Position::fixed).z_index(999)};
  });
  const auto seen_after = [&](Signal<bool> flag, bool value) {
    flag.set(value);
    app.frame();
    return app.color_at(105, 105) & 0xffffff;
  };
  EXPECT_EQ(seen_after(red, false), 0x0000ff);
  app.click({105, 105});
  EXPECT_EQ(clicks, 1);
  EXPECT_EQ(seen_after(red, true), 0xff0000);
  EXPECT_EQ(seen_after(hidden, true), 0x00ff00);
  EXPECT_EQ(seen_after(hidden, false), 0xff0000);
  EXPECT_EQ(seen_after(red, false), 0x0000ff);
  EXPECT_EQ(seen_after(blue, false), 0x00ff00);
}

TEST(Bounds, FollowScrollingAndResizingOnlyWhileWatched) {
  Signal<bool> watching;
  Readable<std::optional<Rect>> bounds;
  Readable<std::optional<geometry::Size>> window;
  Tester app([&] {
    watching = signal(false);
    const Box mark = Box("div").height(20).margin(300, 10, 900, 10);
    bounds = ui::bounds_of(mark, watching);
    window = ui::window_size(mark);
    return mark;
  });
  EXPECT_EQ(bounds.peek(), std::nullopt);
  watching.set(true);
  app.frame();
  EXPECT_EQ(bounds.peek(), Rect(10, 300, 780, 20));
  app.wheel({5, 5}, {0, 120});
  app.resize(400, 500);
  EXPECT_EQ(bounds.peek(), Rect(10, 180, 380, 20));
  EXPECT_EQ(window.peek(), geometry::Size(400, 500));
  EXPECT_FALSE(app.screen().stale());

  watching.set(false);
  EXPECT_EQ(bounds.peek(), std::nullopt);
  watching.set(true);
  app.frame();
  EXPECT_EQ(bounds.peek(), Rect(10, 180, 380, 20));
}

TEST(Trap, ShutsOutThePointerTheFocusAndShortcuts) {
  int heard = 0;
  Signal<bool> open;
  ElementRef behind;
  Tester app([&] {
    open = signal(false);
    behind = element_ref();
    const auto hear = [&] { ++heard; };
    const auto trap = [] { return ui::layer(patch_of(0).test_id("trap"), ui::Focus::trap); };
    return View{ui::button("Behind", hear).ref(behind).on_key("F2", hear, {.anywhere = true}),
                when(open, trap)};
  });
  app.focus(button_named("Behind"));
  open.set(true);
  behind.focus();
  app.click({10, 10});
  app.press("F2");
  app.press("Tab");
  app.press("Enter");
  EXPECT_EQ(heard, 0);
  EXPECT_TRUE(app.focused(by::test_id("trap")));

  open.set(false);
  app.press("Enter");
  app.press("F2");
  EXPECT_EQ(heard, 2);
}

TEST(Dialog, ReturnsTheFocusPastAPopoverThatOpenedIt) {
  Tester app([] {
    const auto menu = signal(false);
    const auto open = signal(false);
    const auto rename = [=] {
      menu.set(false);
      open.set(true);
    };
    return View{ui::dialog("Rename", open, [] { return ui::text_field("Name", signal("")); }),
                ui::popover("More", menu, [=] { return ui::button("Rename", rename); })};
  });
  app.click(button_named("More"));
  app.click(button_named("Rename"));
  app.settle();
  app.drag(by::label("Name"), {5, 5});
  EXPECT_TRUE(app.focused(by::label("Name")));
  app.click({5, 5});
  EXPECT_EQ(app.count(by::role("dialog")), 0);
  EXPECT_TRUE(app.focused(button_named("More")));
}

TEST(Dialog, KeepsTheFocusWhenWhatHadItGoes) {
  int asked = 0;
  Tester app([&] {
    const auto offered = signal(true);
    const auto once = [=] { return ui::button("Once", [=] { offered.set(false); }); };
    return ui::dialog("Stubborn", true, [=] { return when(offered, once); }).alert().on_close([&] {
      ++asked;
    });
  });
  app.press("Enter");
  EXPECT_EQ(app.count(by::role("button")), 0);
  app.click({5, 5});
  EXPECT_EQ(asked, 0);
  app.press("Escape");
  EXPECT_EQ(asked, 1);
  EXPECT_EQ(app.count(by::role("alertdialog")), 1);
}

TEST(Dialog, OutlastsAPressThatClosesAPopupInIt) {
  Tester app([] {
    return ui::dialog("Share", signal(true), [] {
      return ui::popover("Help", signal(false), [] { return ui::text("Hi"); });
    });
  });
  app.click(button_named("Help"));
  for (const std::size_t left : {1, 0}) {
    app.click({5, 5});
    EXPECT_EQ(app.count(by::role("dialog")), left);
  }
}

TEST(Overlays, LeaveRunningWhatTheirLastActionStarts) {
  int finished = 0;
  Signal<bool> open;
  Tester app([&] {
    open = signal(true);
    const auto later = [&] {
      open.set(false);
      after(100, [&] { ++finished; });
    };
    const auto toasts = ui::toasts();
    toasts.show({.text = "Archived", .action = {"Undo", later}});
    const auto content = [] { return ui::submit_button("Save"); };
    return View{ui::toast_area(toasts),
                ui::dialog("Rename", open, content).on_submit(later).on_close(later)};
  });
  app.press("Enter");
  open.set(true);
  app.press("Escape");
  app.click(button_named("Undo"));
  app.advance(100);
  EXPECT_EQ(finished, 3);
}

TEST(Dialog, ThatIsTallScrollsByTheKeyboard) {
  Tester app([] {
    return ui::dialog("Terms", signal(true),
                      [] { return View{Box("div").height(2000), ui::text("The end")}; });
  });
  EXPECT_FALSE(app.in_view(by::text("The end")));
  app.press("Tab");
  app.press("End");
  EXPECT_TRUE(app.in_view(by::text("The end")));
  EXPECT_TRUE(app.in_view(by::role("heading", "Terms")));
}

TEST(Dialog, BelongsToTheWindowThatItIsIn) {
  int clicks = 0;
  Tester app([&] {
    const auto content = [] {
      return ui::dialog("Ask", signal(true), [] { return ui::text_field("Name", signal("")); });
    };
    return View{ui::button("Main", [&] { ++clicks; }), ui::window("Tool", content).size(300, 200)};
  });
  app.click(button_named("Main"));
  EXPECT_EQ(clicks, 1);
  EXPECT_EQ(app.color_at(400, 300), 0xffffffff);
  app.use_window("Tool");
  app.settle();
  EXPECT_TRUE(app.focused(by::label("Name")));
  EXPECT_NEAR(app.box(by::role("dialog", "Ask")).width, 268, 1);
}

TEST(Overlays, StayInsideASmallWindowAtItsCorners) {
  constexpr Rect window{0, 0, 240, 160};
  const std::string words = "Many more words than there is room for on one line of this window. ";
  for (int corner = 0; corner < 4; ++corner) {
    SCOPED_TRACE(corner);
    const auto view = [&] {
      const auto toasts = ui::toasts();
      for (int count = 0; count < 3; ++count) toasts.show(words, ui::Tone::danger);
      const auto long_text = [&] { return ui::text(concat(words, words, words)).width(500); };
      const Box both = ui::tooltip(ui::popover("Open", signal(false), long_text), words);
      both.test_id("opener")
          .position(Position::fixed)
          .style(corner % 2 == 0 ? Style().left(0) : Style().right(0))
          .style(corner < 2 ? Style().top(0) : Style().bottom(0));
      return View{both, ui::toast_area(toasts)};
    };
    Tester app(view, {.size = {window.width, window.height}});
    const auto expect_inside = [&](const by::Locator& locator) {
      app.settle();
      EXPECT_TRUE(lies_within(app.box(locator), window.grown(-8))) << locator.source;
      EXPECT_FALSE(app.screen().stale());
    };
    for (const std::size_t nth : {1, 2, 3}) expect_inside(by::role("alert").nth(nth));
    app.focus(by::test_id("opener"));
    expect_inside(by::role("tooltip"));
    app.press("Enter");
    expect_inside(by::role("dialog"));
    EXPECT_EQ(app.count(by::role("tooltip")), 0);
    EXPECT_FALSE(app.box(by::role("dialog")).touches(app.box(by::test_id("opener"))));
  }
}

TEST(Toast, IsSeenAndCanBePressedAboveADialog) {
  ui::Toasts toasts;
  Tester app([&] {
    toasts = ui::toasts();
    return View{ui::toast_area(toasts), ui::dialog("Busy", true, [] { return ui::text("Wait"); })};
  });
  bool undone = false;
  const ui::ToastId first =
      toasts.show({.text = "One", .action = {"Undo", [&] { undone = true; }}});
  const ui::ToastId second = toasts.show("Two");
  app.frame();
  EXPECT_LT(app.box(by::text("One")).bottom(), app.box(by::text("Two")).y);
  app.click(button_named("Undo"));
  EXPECT_TRUE(undone);
  toasts.dismiss(first);
  EXPECT_EQ(app.count(button_named("Dismiss")), 1);
  toasts.dismiss(second);
  EXPECT_EQ(app.count(button_named("Dismiss")), 0);
}

TEST(Dismissible, HearsOfAPressThatIsKeptFromBubbling) {
  Tester app([] {
    return View{ui::popover("Open", signal(true), [] { return ui::text("Hi"); }),
                patch_of(0)
                    .position(Position::fixed)
                    .left(500)
                    .on(events::pointer_down, [] {}, {.stop = true})};
  });
  app.click({510, 110});
  EXPECT_EQ(app.count(by::role("dialog")), 0);
}

}  // namespace
}  // namespace weft
