// The widgets that a host tells of sizes, scrolling and pointers. Here the test plays that host.

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

#include <gmock/gmock.h>

#include <weft/ui.hpp>

#include "view/rig.hpp"

namespace weft::test {
namespace {

using style::Property;
using testing::ElementsAre;

double length_of(const Node& element, Property property) {
  return std::bit_cast<float>(style_of(element, property).at(0).value);
}

class VirtualLists : public ViewTest {
 protected:
  void mount(std::size_t rows, double height) {
    count.set(rows);
    row_height = height;
    page.mount([this] {
      const auto row = [this](std::size_t index) {
        return ui::text([=, this] {
          EXPECT_LT(index, count()) << "a row outlived its data";
          return index;
        });
      };
      return ui::virtual_list("Rows", count, row_height, row).ref(ref).id("list");
    });
  }

  void TearDown() override {
    page.unmount();
    ViewTest::TearDown();
  }

  void resize(double height) {
    viewport = height;
    page.document.report_size(page["list"], 300, height);
    scroll_host(offset());
  }

  /// As a host with layout does: within the content, and again if the app then asks for a scroll.
  void scroll_host(double to) {
    for (int round = 0; round < 2; ++round, to = offset()) {
      page.document.report_scroll(page["list"], 0, std::clamp(to, 0.0, range()));
    }
  }

  const Node& content() const { return *page["list"].first_child; }
  double offset() const { return page["list"].scroll_top; }
  double range() const { return std::max(length_of(content(), Property::height) - viewport, 0.0); }
  double end() const { return std::max(static_cast<double>(count()) * row_height - viewport, 0.0); }

  /// How far it has scrolled, by where its rows are. They must agree, and fill the view.
  double position() const {
    std::vector<double> tops;
    double found = 0;
    for (const Node* row = content().first_child; row; row = row->next) {
      if (row->is_text()) continue;
      tops.push_back(length_of(*row, Property::top) - offset());
      const double own = std::stod(text_content(*row)) * row_height - tops.back();
      EXPECT_TRUE(tops.size() == 1 || own == found) << own << " and " << found;
      found = own;
    }
    EXPECT_LE(tops.size(), viewport / row_height + 8);
    EXPECT_LE(tops.at(0), 0);
    EXPECT_TRUE(tops.back() + row_height >= viewport || end() == 0);
    return found;
  }

  Signal<std::size_t> count = signal<std::size_t>(0);
  ui::ListRef ref = ui::list_ref();
  double row_height = 0;
  double viewport = 0;
  Page page{{.portable_only = true}};
};

TEST_F(VirtualLists, ScrollAsOneTallBoxWould) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  const auto between = [&](int low, int high) {
    return std::uniform_int_distribution(low, high)(random);
  };
  constexpr std::size_t counts[] = {1, 40, 124'999, 125'010, 200'000, 100'000'000, 4'000'000'000};
  mount(100'000'000, 32);
  resize(400);
  double model = 0;
  for (int step = 0; step < 1500 && !HasFailure(); ++step) {
    const std::size_t row = random() % count();
    const int action = between(0, 40);
    if (action == 0) {
      count.set(counts[random() % std::size(counts)]);
      scroll_host(offset());
    } else if (action == 1) {
      resize(between(50, 900));
    } else if (action == 2) {
      ref.scroll_to(row);
      scroll_host(offset());
      model = static_cast<double>(row) * row_height;
    } else if (action == 3) {
      ref.scroll_into_view(row);
      scroll_host(offset());
      const double top = static_cast<double>(row) * row_height;
      model = std::clamp(model, top + row_height - viewport, top);
    } else if (action == 4) {
      model = between(0, 1) * end();
      scroll_host(model == 0 ? 0 : range());
    } else {
      const double delta = between(-1500, 1500);
      scroll_host(offset() + delta);
      model += delta;
    }
    model = std::clamp(model, 0.0, end());
    ASSERT_EQ(position(), model) << "step " << step << ", action " << action;
  }
}

TEST_F(VirtualLists, StepsAloneLeadThroughEveryRowAndBack) {
  mount(5000, 1000.5);
  resize(1500);
  for (const double step : {1500, -1500}) {
    for (double model = position(); model != (step > 0 ? end() : 0) && !HasFailure();) {
      scroll_host(offset() + step);
      model = std::clamp(model + step, 0.0, end());
      ASSERT_EQ(position(), model);
    }
  }
}

TEST_F(VirtualLists, ARequestFromBeforeTheHeightIsKnownIsMetAfterIt) {
  ref.scroll_into_view(999);
  mount(1000, 20);
  EXPECT_THAT(page.text(), testing::EndsWith("998999"));
  resize(100);
  EXPECT_EQ(position(), end());
  scroll_host(500);
  resize(120);
  EXPECT_EQ(position(), 500);
}

TEST_F(VirtualLists, MayBeEmptyButTheirRowsMayNotBeFlat) {
  mount(0, 20);
  ref.scroll_to(7);
  EXPECT_EQ(page.text(), "");
  count.set(2);
  EXPECT_EQ(page.text(), "01");
  const auto flat = [] {
    return ui::virtual_list("Rows", 1, 0, [](std::size_t) { return View(); });
  };
  EXPECT_EQ(error_of([&] { const Page other(flat); }), "out-of-range");
}

using Widgets = ViewTest;

TEST_F(Widgets, AProgressBarKeepsWithinItsTrack) {
  const auto done = signal(0.0);
  const Page page([=] { return ui::progress("Copying", done).id("bar"); }, {.portable_only = true});
  const auto shown = [&](double fraction) {
    done.set(fraction);
    return length_of(*page["bar"].first_child, Property::width);
  };
  EXPECT_EQ(shown(0.125), 12.5);
  EXPECT_EQ(shown(7), 100);
  EXPECT_EQ(shown(-1), 0);
  EXPECT_EQ(shown(std::numeric_limits<double>::quiet_NaN()), 0);
}

TEST_F(Widgets, AWindowsBodyDescribesItAndHearsOfItsClosing) {
  const auto open = signal(true);
  const auto window = [=] {
    return ui::window("Tools", [] { return ui::text("Saw").id("saw"); })
        .size(200, 100)
        .on_close([=] { open.set(false); });
  };
  Page page([=] { return when(open, window); }, {.portable_only = true});
  EXPECT_THAT(page.portals(),
              testing::HasSubstr("data-weft-height='100' data-weft-width='200' "
                                 "data-weft-window='Tools' tabindex='-1'><p id='saw'>"));
  EXPECT_EQ(page.document.focused(), page["saw"].parent);
  page.document.dispatch(*page["saw"].parent, {.type = protocol::close_event, .bubbles = false});
  EXPECT_EQ(page.portals(), "");
}

TEST_F(Widgets, AGestureFollowsTheFirstTwoPointersThatAreStillDown) {
  std::vector<Gesture> steps;
  Page page([&] {
    return ui::gestures(ui::row(), [&](Gesture step) { steps.push_back(step); }).id("map");
  });
  const auto send = [&](std::string_view type, int pointer, double x) {
    page.document.dispatch(page["map"],
                           {.type = type, .data = {.buttons = 1, .pointer_id = pointer, .x = x}});
  };
  for (const int pointer : {1, 2, 3}) send("pointerdown", pointer, 100);
  send("pointermove", 3, 300);
  send("pointermove", 2, 110);
  send("pointercancel", 2, 110);
  send("pointermove", 2, 500);
  send("pointermove", 3, 200);
  EXPECT_THAT(steps, ElementsAre(Gesture{.x = 105, .pan_x = 5, .zoom = 10},
                                 Gesture{.x = 150, .pan_x = -50, .zoom = 0.5}));
}

}  // namespace
}  // namespace weft::test
