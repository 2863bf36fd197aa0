// Tabs, toolbars, split panes and drags, where they need a layout or data that changes under them.

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <weft/tester.hpp>
#include <weft/view.hpp>
#include <weft/widgets/accordion.hpp>
#include <weft/widgets/button.hpp>
#include <weft/widgets/drag.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/split_pane.hpp>
#include <weft/widgets/tabs.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/text_field.hpp>
#include <weft/widgets/toolbar.hpp>

namespace weft {
namespace {

TEST(Tabs, FollowOptionsThatChangeUnderTheFocus) {
  Signal<int> chosen;
  Signal<std::vector<ui::Option<int>>> options;
  Tester app([&] {
    chosen = signal(2);
    options = signal(std::vector<ui::Option<int>>{{1, "One"}, {2, "Two"}});
    return ui::tabs("Files", chosen, options, [](int n) { return ui::text("File ", n); });
  });
  app.focus(by::role("tab", "Two"));
  options.set({{1, "One"}});
  app.frame();
  EXPECT_TRUE(app.focused(by::role("tab", "One")));
  EXPECT_EQ(app.count(by::role("tabpanel")), 0);
  app.press("Enter");
  EXPECT_EQ(app.text(by::role("tabpanel", "One")), "File 1");

  options.set({});
  app.frame();
  EXPECT_EQ(app.count(by::role("tab")), 0);
  options.set({{3, "Three"}, {1, "One"}});
  app.frame();
  EXPECT_EQ(app.attribute(by::role("tab", "One"), "tabindex"), "0");
  EXPECT_FALSE(app.focused(by::role("tab", "One")));
}

TEST(Accordion, OpensSeveralSectionsAndPassesOverDisabledOnes) {
  const auto body = [] { return ui::text("Body"); };
  Tester app([&] { return ui::accordion({{"A", body}, {"B", body, true}, {"C", body}}); });
  app.click(by::role("button", "A"));
  app.run(R"((press "ArrowDown") (press "Enter"))");
  EXPECT_TRUE(app.focused(by::role("button", "C")));
  EXPECT_EQ(app.count(by::text("Body")), 2);
}

TEST(Toolbar, KeepsAStopAmongWhatIsUsableAndLeavesFieldsTheirKeys) {
  Signal<bool> hidden;
  Tester app([&] {
    hidden = signal(false);
    return ui::toolbar(
        "Tools",
        {ui::button("Off", [] {}).disabled(), ui::row(ui::button("A", [] {})).hidden(hidden),
         ui::button("B", [] {}).disabled(false), ui::text_field("Find", signal("text"))});
  });
  app.press("Tab");
  EXPECT_TRUE(app.focused(by::role("button", "A")));
  app.run(R"((press "Tab") (press "ArrowLeft"))");
  EXPECT_TRUE(app.focused(by::label("Find")));

  hidden.set(true);
  app.frame();
  app.run(R"((press "shift+Tab") (press "ArrowLeft"))");
  EXPECT_TRUE(app.focused(by::role("button", "B")));
}

TEST(SplitPane, FollowsThePointerWithinItsMinimums) {
  Signal<double> position;
  Tester app(
      [&] {
        position = signal(0.5);
        const Box first = ui::column().test_id("first").height(10);
        return ui::split_pane("Left", position, first, {}, {.min_first = 100, .min_second = 200})
            .height(100);
      },
      {.size = {801, 100}});
  const auto width = [&] { return app.box(by::test_id("first")).width; };

  app.pointer_down({402, 50});
  app.move({302, 50});
  EXPECT_NEAR(width(), 300, 0.1);
  app.move({2, 50});
  EXPECT_EQ(position(), 0.125);
  // Coming back, it waits for the pointer.
  app.pointer_up({152, 50});
  EXPECT_NEAR(width(), 150, 0.1);

  app.press("End");
  EXPECT_NEAR(width(), 600, 0.1);
  EXPECT_EQ(app.attribute(by::role("separator"), "aria-valuemax"), "75");
  app.resize(401, 100);
  EXPECT_NEAR(width(), 200, 0.1);
  EXPECT_EQ(position(), 0.75);

  position.set(-3);
  app.frame();
  EXPECT_NEAR(width(), 100, 0.1);
}

/// Lists "0" and "1" of numbers, and a bin that takes even ones.
class DragAndDrop : public testing::Test {
 protected:
  using Numbers = std::vector<int>;

  View list_view(ui::Drags<int> drags, int side) {
    const auto item_view = [=, this](Row<int> number) {
      const View open = ui::button(concat("Open ", number.peek()), [this] { ++clicks; });
      return drags.source(concat("n", number.peek()), number.peek(), open, number.peek() == 99)
          .height(50);
    };
    const auto take = [=, this](int number, std::size_t index) {
      ++drops;
      remove(number);
      lists[side].update([&](Numbers& all) { all.insert(all.begin() + index, number); });
    };
    const auto items = [=, this] { return each(lists[side], [](int n) { return n; }, item_view); };
    return drags.scrolling(drags.list(concat(side), items, take))
        .width(200)
        .height(500)
        .overflow(Overflow::scroll);
  }

  View view() {
    lists[0] = signal(Numbers{1, 2, 3});
    lists[1] = signal(Numbers{4, 5});
    shown = signal(true);
    second_shown = signal(true);
    const auto content = [this](ui::Drags<int> drags) {
      return ui::row({
          list_view(drags, 0),
          when(second_shown, [=, this] { return list_view(drags, 1); }),
          drags
              .target("Bin", ui::text([=] { return drags.dragged(); }),
                      [this](int n) { remove(n); })
              .accepts([](int n) { return n % 2 == 0; })
              .width(100)
              .height(500),
      });
    };
    const auto ghost = [](int) { return ui::row().width(20).height(20).background(rgb(0xff0000)); };
    return when(shown, [=] { return ui::drag_area<int>(content, ghost); });
  }

  void remove(int number) {
    for (const auto list : lists) list.update([&](Numbers& all) { std::erase(all, number); });
  }

  static by::Locator item(int number) { return by::role("listitem", concat("n", number)); }
  static by::Locator grip(int number) { return by::role("button", concat("Move n", number)); }

  /// A point on an item, this far down it.
  geometry::Point on(int number, double depth) const {
    const geometry::Rect box = app.box(item(number));
    return {box.right() - 30, box.y + depth * box.height};
  }

  void hold(int number, geometry::Point over) {
    app.pointer_down(on(number, 0.5));
    app.move(over);
  }

  Signal<Numbers> lists[2];
  Signal<bool> shown, second_shown;
  int clicks = 0, drops = 0;
  Tester app{[this] { return view(); }};
};

TEST_F(DragAndDrop, GoesToTheNearerSideOfAnItemOrIntoAGap) {
  app.drag(on(1, 0.5), on(3, 0.1));
  EXPECT_EQ(lists[0](), (Numbers{2, 1, 3}));
  app.drag(on(1, 0.5), on(4, 0.9));
  EXPECT_EQ(lists[1](), (Numbers{4, 1, 5}));
  app.drag(on(2, 0.5), on(1, 1.1));
  EXPECT_EQ(lists[1](), (Numbers{4, 1, 2, 5}));
  app.drag(on(4, 0.5), on(3, 5));
  EXPECT_EQ(lists[0](), (Numbers{3, 4}));
  app.drag(on(4, 0.5), on(3, 0.9));
  EXPECT_EQ(drops, 4) << "a drop that moves nothing is not reported";
}

TEST_F(DragAndDrop, ShowsAGhostAndAMarkUntilItEnds) {
  const geometry::Point over = on(5, 0.1), gap = on(5, -0.08);
  const auto look = [&] {
    return std::pair(app.color_at(over.x + 20, over.y + 20), app.color_at(gap.x, gap.y));
  };
  const auto before = look();
  hold(1, over);
  EXPECT_EQ(look().first, 0xffff0000);
  EXPECT_NE(look().second, app.color_at(gap.x, gap.y - 3));
  EXPECT_EQ(app.text(by::role("group", "Bin")), "1");
  app.press("Escape");
  app.leave_window();
  EXPECT_EQ(look(), before);
  app.pointer_up(over);
  EXPECT_EQ(drops, 0);
}

TEST_F(DragAndDrop, LeavesAClickAloneUnlessItBecameADrag) {
  const geometry::Rect button = app.box(by::role("button", "Open 1"));
  const geometry::Point start{button.x + 10, button.y + 10};
  app.drag(start, start + geometry::Point{2, 2});
  EXPECT_EQ(clicks, 1);
  app.drag(start, start + geometry::Point{10, 0});
  EXPECT_EQ(clicks, 1);
  app.drag(start, on(2, 0.9));
  app.focus(by::role("button", "Open 1"));
  app.press("Enter");
  EXPECT_EQ(clicks, 2);
}

TEST_F(DragAndDrop, PassesOverATargetThatRefusesAndASourceThatIsDisabled) {
  app.drag(on(5, 0.5), by::role("group", "Bin"));
  app.focus(grip(5));
  app.run(R"((press "Space") (press "ArrowRight") (press "Space"))");
  EXPECT_EQ(lists[1](), (Numbers{4, 5}));

  app.focus(grip(4));
  app.run(R"((press "Space") (press "ArrowRight") (press "Space"))");
  EXPECT_EQ(lists[1](), (Numbers{5}));
  EXPECT_TRUE(app.focused(by::role("group", "Bin")));

  lists[0].set({99});
  app.frame();
  app.drag(on(99, 0.5), on(5, 0.5));
  EXPECT_EQ(drops, 0);
  EXPECT_TRUE(app.disabled(grip(99)));
}

TEST_F(DragAndDrop, ScrollsNearAnEdgeAndAimsAtWhatComesUnderThePointer) {
  Numbers many;
  for (int number = 10; number < 40; ++number) many.push_back(number);
  lists[1].set(many);
  app.frame();
  hold(1, {300, 250});
  app.advance(500);
  EXPECT_TRUE(app.in_view(item(10)));

  app.move({300, 498});
  app.advance(3000);
  EXPECT_TRUE(app.in_view(item(39)));
  app.move({300, 2});
  app.advance(200);
  EXPECT_FALSE(app.in_view(item(39))) << "it turns back at once";
  app.move({300, 485});
  app.advance(1000);
  app.pointer_up({300, 485});
  EXPECT_EQ(lists[1]().back(), 1);
  app.run("(expect-interval 16 0)");
}

TEST_F(DragAndDrop, EndsWhenTheButtonIsLetGoOutsideTheWindow) {
  hold(1, on(4, 0.5));
  app.pointer_up({-10, -10});
  app.move(on(5, 0.5));
  EXPECT_EQ(app.count(by::text("n1 was not moved.")), 1);
}

TEST_F(DragAndDrop, SurvivesTheLossOfItsSourceItsTargetOrItsArea) {
  hold(1, on(4, 0.5));
  remove(1);
  app.pointer_up(on(4, 0.5));
  EXPECT_EQ(app.count(by::text("n1 was not moved.")), 1);

  app.focus(grip(2));
  app.run(R"((press "Space") (press "ArrowRight"))");
  second_shown.set(false);
  app.press("Space");
  EXPECT_EQ(drops, 0);

  hold(2, on(3, 0.9));
  shown.set(false);
  app.pointer_up({10, 10});
  EXPECT_EQ(drops, 0);
}

TEST_F(DragAndDrop, KeysMoveAnItemAsTheyWouldACursorOverTheLists) {
  std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed)
  std::vector<Numbers> model{lists[0](), lists[1]()};
  for (int round = 0; round < 40; ++round) {
    const int number = 1 + 2 * static_cast<int>(random() % 3);
    std::size_t side = std::ranges::count(model[1], number);
    std::size_t index = std::ranges::find(model[side], number) - model[side].begin();
    std::erase(model[side], number);
    app.focus(grip(number));
    app.press("Space");
    for (int step = 0; step < 3; ++step) {
      constexpr const char* keys[] = {"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"};
      const std::size_t key = random() % 4;
      app.press(keys[key]);
      if (key < 2) side = key;
      if (key == 2 && index > 0) --index;
      index = std::min(index + (key == 3 ? 1 : 0), model[side].size());
    }
    app.press("Space");
    model[side].insert(model[side].begin() + index, number);
    ASSERT_EQ(model, (std::vector{lists[0](), lists[1]()})) << "in round " << round;
    ASSERT_TRUE(app.focused(grip(number)));
  }
}

}  // namespace
}  // namespace weft
