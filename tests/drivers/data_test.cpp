// The virtual list, the table and the tree, with real layout.

#include <algorithm>
#include <limits>
#include <map>
#include <random>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <weft/base/metrics.hpp>
#include <weft/tester.hpp>
#include <weft/view.hpp>
#include <weft/widgets/button.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/table.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/tree.hpp>

#include "activity-monitor/log.hpp"

namespace weft {
namespace {

class DataTest : public testing::Test {
 protected:
  static constexpr double view_height = 200;

  void show(FunctionRef<Box()> widget) {
    app.emplace([&] { return widget().height(view_height); },
                TesterOptions{.size = {.width = 240, .height = view_height}});
  }

  /// Over the middle of the window.
  void wheel(double down, double right = 0) { app->wheel({100, 100}, {.x = right, .y = down}); }

  Metrics cost_of(FunctionRef<void()> action) {
    const Metrics before = metrics();
    action();
    app->frame();
    return metrics() - before;
  }

  int between(int low, int high) { return std::uniform_int_distribution(low, high)(random); }

  template <class T>
  Signal<T> state(T value) {
    return scope.run([&] { return signal<T>(std::move(value)); });
  }

  std::mt19937 random{1};  // NOLINT(bugprone-random-generator-seed)
  Scope scope;
  Signal<std::size_t> count = state(1000UZ);
  ui::TableRef ref = scope.run([] { return ui::table_ref(); });
  std::optional<Tester> app;
};

class MeasuredLists : public DataTest {
 protected:
  static double height_of(std::size_t row) { return static_cast<double>(12 + row * 7919 % 97); }

  void show_rows(std::size_t rows) {
    count.set(rows);
    const auto row = [this](std::size_t index) {
      return Box("div").width(9).test_id(index).style(
          [this, index] { return Style().height(height_of(index) + (index == grown() ? 50 : 0)); });
    };
    show([&] {
      return ui::virtual_list("Rows", count, ui::estimated(30), row)
          .ref(ref)
          .first(first)
          .follow_tail(following)
          .autofocus()
          .style([this] { return Style().max_height(room()); });
    });
  }

  geometry::Rect box_of(std::size_t row) { return app->box(by::test_id(concat(row))); }

  /// The slow model: one tall box, seen from `top` pixels below the top of a row.
  struct Model {
    std::size_t row = 0;
    double top = 0;
  };

  Model within_rows(Model model) {
    if (model.row < first()) model = {first(), 0};
    double below = -model.top;
    for (auto row = model.row; row < count() && below < view_height; ++row) below += height_of(row);
    model.top -= std::max(view_height - below, 0.0);
    while (model.top < 0 && model.row > first()) model.top += height_of(--model.row);
    while (model.top >= height_of(model.row)) model.top -= height_of(model.row++);
    return {model.row, std::max(model.top, 0.0)};
  }

  void expect_shows(Model model) {
    for (double y = -model.top; y < view_height && model.row < count(); ++model.row) {
      ASSERT_EQ(box_of(model.row).y, y) << "row " << model.row;
      y += height_of(model.row);
    }
  }

  Signal<std::size_t> first = state(0UZ);
  Signal<std::optional<std::size_t>> grown = state(std::optional<std::size_t>());
  Signal<bool> following = state(false);
  Signal<double> room = state(view_height);
};

TEST_F(MeasuredLists, ScrollAsOneTallBoxWould) {
  for (const std::size_t rows : {60UZ, 3000UZ, 100'000'000UZ}) {
    first.set(0);
    following.set(false);
    show_rows(rows);
    Model model;
    for (int step = 0; step < 150 && !HasFailure(); ++step) {
      SCOPED_TRACE(concat(rows, " rows, step ", step));
      const int action = between(0, 24);
      const std::size_t row = first() + random() % (count() - first());
      if (action == 0) {
        ref.scroll_to(row);
        model = {row, 0};
      } else if (action == 1) {
        app->press("End");
        model = {count() - 1, height_of(count() - 1)};
      } else if (action == 2) {
        app->press("Home");
        model = {first(), 0};
      } else if (action == 3) {
        count.set(count() + 5);
        if (following()) model = {count() - 1, height_of(count() - 1)};
      } else if (action == 4) {
        first.set(static_cast<std::size_t>(between(0, 20)));
      } else {
        // No further than the spare rows reach: beyond them, a step is measured by the estimate.
        const int distance = between(-36, 30);
        wheel(distance);
        model.top += distance;
      }
      app->frame();
      model = within_rows(model);
      expect_shows(model);
    }
    app.reset();
  }
}

TEST_F(MeasuredLists, ARowInViewMovesOnlyByTheStepAsUnseenRowsComeIn) {
  show_rows(1000);
  ref.scroll_to(500);
  app->frame();
  Model model{500, 0};
  for (int step = 0; step < 30; ++step) {
    wheel(-180);
    model = within_rows({model.row, model.top - 180});
    expect_shows(model);
  }
  const double before = box_of(model.row + 1).y;
  grown.set(model.row - 1);
  app->frame();
  EXPECT_EQ(box_of(model.row + 1).y, before);
  grown.set(model.row);
  app->frame();
  EXPECT_EQ(box_of(model.row + 1).y, before + 50);
}

TEST_F(MeasuredLists, TheTailIsKeptLetGoAndTakenUpAgain) {
  following.set(true);
  show_rows(3);
  for (const std::size_t rows : {4, 40, 41, 5000, 30}) {
    count.set(rows);
    app->frame();
    expect_shows(within_rows({rows - 1, 500}));
  }
  wheel(-10);
  EXPECT_FALSE(following());
  count.set(32);
  app->frame();
  EXPECT_EQ(box_of(29).bottom(), view_height + 10);
  wheel(1000);
  EXPECT_TRUE(following());
  EXPECT_EQ(box_of(31).bottom(), view_height);
}

TEST_F(MeasuredLists, TheTailIsKeptWhenTheViewGrowsAsRowsCome) {
  following.set(true);
  room.set(120);
  show_rows(0);
  batch([&] {
    count.set(1000);
    room.set(view_height);
  });
  app->frame();
  EXPECT_TRUE(following());
  EXPECT_EQ(box_of(999).bottom(), view_height);
}

TEST_F(MeasuredLists, MemoryFollowsTheRowsThatAreSeenAndKept) {
  const auto bytes_for = [&](std::size_t rows) {
    app.reset();
    return cost_of([&] { show_rows(rows); })[Metric::retained_bytes_delta];
  };
  bytes_for(100);
  const auto few = bytes_for(1000);
  EXPECT_LT(bytes_for(100'000'000), few + 1000);

  following.set(true);
  const auto log_lines = [&] {
    for (int step = 0; step < 97; ++step) {
      count.set(count() + 5);
      first.set(count() - 50);
      app->frame();
    }
  };
  log_lines();
  EXPECT_LT(cost_of(log_lines)[Metric::retained_bytes_delta], 2000);
}

TEST_F(DataTest, AListLeavesAloneAFocusThatHasGoneElsewhere) {
  const auto unread = state(true);
  const auto row = [=](std::size_t index) {
    return when([=] { return index == 0 && unread(); }, [] { return ui::button("Read", [] {}); });
  };
  show([&] {
    return ui::column(
        {ui::virtual_list("Rows", count, 32, row).ref(ref).height(99), ui::button("Next", [] {})});
  });
  app->focus(by::role("button", "Read"));
  unread.set(false);
  app->focus(by::role("button", "Next"));
  ref.scroll_to(500);
  app->frame();
  EXPECT_TRUE(app->focused(by::role("button", "Next")));
}

class Tables : public DataTest {
 protected:
  using Cell = std::pair<std::size_t, std::size_t>;

  ui::Table make() {
    const auto cell = [this](std::size_t row, std::size_t column) {
      EXPECT_LT(row, count.peek()) << "a cell outlived its data";
      asked.emplace_back(row, column);
      return concat(column == 0 ? "a" : "b", row % 1000, suffix);
    };
    return ui::table("Cells", {{"A", 100}, {"B", 100, true}}, count, cell).ref(ref).autofocus();
  }

  std::vector<Cell> asked;
  std::string suffix;
};

TEST_F(Tables, AScrollCostsTheSameAmongAThousandRowsAsAmongAMillion) {
  std::vector<std::vector<std::int64_t>> costs;
  for (const std::size_t rows : {1000UZ, 1'000'000UZ, 100'000'000UZ}) {
    count.set(rows);
    show([&] { return make(); });
    ref.scroll_to(rows - 500);
    wheel(1);
    asked.clear();
    const Metrics cost = cost_of([&] {
      for (int step = 0; step < 10; ++step) wheel(96);
    });
    costs.push_back({cost[Metric::rows_created], std::ssize(asked), cost[Metric::patches_emitted],
                     cost[Metric::effect_runs], cost[Metric::derived_calls],
                     cost[Metric::boxes_laid_out]});
    app.reset();
  }
  EXPECT_EQ(costs[0][0], 30);
  EXPECT_EQ(costs[0][1], 60);
  EXPECT_THAT(costs, testing::Each(costs[0]));
}

TEST_F(Tables, OnlyTheMountedCellsOfARangeAreAskedAgain) {
  show([&] { return make(); });
  asked.clear();
  suffix = "!";
  ref.invalidate(2, 1);
  ref.invalidate(7, 900, 1);
  ref.invalidate(500, 10);
  ref.invalidate(0, 0);
  EXPECT_THAT(asked, testing::UnorderedElementsAre(Cell(2, 0), Cell(2, 1), Cell(7, 1), Cell(8, 1)));
  EXPECT_EQ(app->text(by::role("row").nth(4)), "a2!b2!");
  app.reset();
  ref.invalidate();
}

TEST_F(Tables, AColumnFollowsItsEdgeAndTheHeaderFollowsTheRows) {
  const auto widths = state(std::vector<double>());
  const auto sort = state(ui::Sort());
  show([&] { return make().widths(widths).sort(sort); });
  const by::Locator title = by::role("columnheader", "B");
  EXPECT_EQ(app->box(title).width, 140);
  app->drag({96, 15}, {156, 90});
  EXPECT_THAT(widths(), testing::ElementsAre(160, 140));
  EXPECT_EQ(sort(), ui::Sort());

  wheel(64, 25);
  EXPECT_EQ(app->box(title), (geometry::Rect{135, 0, 140, 33}));
  EXPECT_EQ(app->box(by::role("gridcell", "b2")), (geometry::Rect{135, 34, 140, 31}));
  ref.scroll_to(100);
  app->frame();
  EXPECT_EQ(app->box(by::role("gridcell", "b100")).x, 135);
  app->drag({131, 15}, {0, 15});
  EXPECT_EQ(widths()[0], 40);
}

TEST_F(Tables, TheKeyboardStaysOnACellAsTheRowsGo) {
  const auto selected = state(std::optional<std::size_t>());
  show([&] { return make().selection(selected).placeholder("Nothing here"); });
  const auto active = [&] {
    const auto id = app->attribute(by::role("grid"), "aria-activedescendant");
    for (const by::Locator& cells : {by::role("columnheader"), by::role("gridcell")}) {
      for (std::size_t at = 1; id && at <= app->count(cells); ++at) {
        if (app->attribute(cells.nth(at), "id") == id) return app->text(cells.nth(at));
      }
    }
    return id.value_or("none");
  };
  const std::pair<const char*, const char*> steps[] = {
      {"ArrowLeft", "A"}, {"PageDown", "a3"}, {"End", "b3"},        {"ArrowRight", "b3"},
      {"PageUp", "b0"},   {"ArrowUp", "B"},   {"ctrl+End", "b999"}, {"ArrowDown", "b999"}};
  for (const auto& [key, cell] : steps) {
    app->press(key);
    EXPECT_EQ(active(), cell) << key;
  }
  EXPECT_EQ(selected(), 999);
  wheel(-1000);
  EXPECT_EQ(active(), "none");
  count.set(3);
  app->frame();
  EXPECT_EQ(active(), "b2");
  count.set(0);
  for (const auto& step : steps) app->press(step.first);
  EXPECT_EQ(active(), "B");
  EXPECT_TRUE(app->in_view(by::text("Nothing here")));
  EXPECT_THROW(scope.run([] { ui::table("", {}, 0, [](auto, auto) { return 0; }); }), Error);
}

TEST_F(Tables, ASelectionIsShownAtTheStartAndWhenItsRowArrives) {
  const auto selected = state(std::optional(500UZ));
  show([&] { return make().selection(selected).row_height(40); });
  EXPECT_TRUE(app->in_view(by::role("gridcell", "a500")));
  for (const std::size_t rows : {0, 1000}) {
    count.set(rows);
    app->frame();
  }
  EXPECT_TRUE(app->in_view(by::role("gridcell", "a500")));
  app->press("ArrowDown");
  EXPECT_EQ(selected(), 501);
}

TEST_F(Tables, TheKeyboardStartsAgainAtTheTopOfNewRows) {
  std::optional<std::size_t> opened;
  show([&] { return make().on_activate([&](std::size_t row) { opened = row; }); });
  app->press("ctrl+End");
  for (const std::size_t rows : {0, 100}) count.set(rows);
  app->press("Enter");
  EXPECT_EQ(opened, 0);
}

TEST_F(Tables, AKeyMayTakeAwayTheTableAndItsData) {
  const auto data = state(std::optional(3UZ));
  const auto table = [=] {
    const auto size = [=] { return data().value(); };
    return ui::table("Cells", {{"A"}}, size, [](auto row, auto) { return row; })
        .on_activate([=](std::size_t) { data.set({}); })
        .autofocus();
  };
  show([&] { return ui::column(when(data, table)); });
  app->press("ArrowDown");
  app->press("Enter");
  EXPECT_EQ(app->count(by::role("grid")), 0);
}

TEST_F(Tables, AVectorIsSortedStablyWithNanLast) {
  using Item = std::pair<char, double>;
  const auto items = state<std::vector<Item>>(
      {{'b', 2}, {'d', std::numeric_limits<double>::quiet_NaN()}, {'a', 2}, {'c', 1}});
  const auto sort = state(ui::Sort());
  const auto shown = scope.run([&] {
    return ui::sorted(items, sort, &Item::first, [](const Item& item) { return item.second; });
  });
  const auto order = [&](ui::Sort wanted) {
    sort.set(wanted);
    std::string letters;
    for (const Item& item : shown()) letters += item.first;
    return letters;
  };
  EXPECT_EQ(order({}), "bdac");
  EXPECT_EQ(order({0}), "abcd");
  EXPECT_EQ(order({1}), "cbad");
  EXPECT_EQ(order({1, true}), "dbac");
  EXPECT_EQ(order({2}), "bdac");
}

class Trees : public DataTest {
 protected:
  using Items = std::vector<ui::TreeItem<int>>;
  using Families = std::map<int, std::vector<int>>;

  static Items items_of(const std::vector<int>& ids) {
    Items items;
    items.reserve(ids.size());
    for (const int id : ids) items.push_back({id, concat(id), true});
    return items;
  }

  /// Node 0 is above the roots. A node with no entry in `families` is still loading.
  void show_tree(double height = view_height) {
    const auto children = [this](int id) -> std::optional<Items> {
      asked.push_back(id);
      if (!families().contains(id)) return std::nullopt;
      return items_of(families().at(id));
    };
    const auto tree = [&] {
      return ui::tree(
                 "Nodes", selected, [this] { return items_of(families().at(0)); }, children)
          .expanded(open)
          .autofocus()
          .min_height(height);
    };
    show(tree);
  }

  /// The slow model: id, level, place and siblings, by a plain walk.
  void walk(int parent, int level, std::vector<std::string>& rows) {
    if (!families().contains(parent)) return;
    const std::vector<int>& ids = families().at(parent);
    for (std::size_t at = 0; at < ids.size(); ++at) {
      rows.push_back(concat(ids[at], " ", level, " ", at + 1, " ", ids.size()));
      if (std::ranges::contains(open(), ids[at])) walk(ids[at], level + 1, rows);
    }
  }

  std::vector<std::string> shown() {
    std::vector<std::string> rows(app->count(by::role("treeitem")));
    for (std::size_t at = 0; at < rows.size(); ++at) {
      const auto of = [&](const char* name) {
        return app->attribute(by::role("treeitem").nth(at + 1), name).value();
      };
      rows[at] = concat(of("aria-label"), " ", of("aria-level"), " ", of("aria-posinset"), " ",
                        of("aria-setsize"));
    }
    return rows;
  }

  Signal<Families> families = state(Families());
  Signal<std::optional<int>> selected = state(std::optional<int>());
  Signal<std::vector<int>> open = state(std::vector<int>());
  std::vector<int> asked;
};

TEST_F(Trees, ShowWhatAPlainWalkFinds) {
  families.set({{0, {1, 2}}});
  show_tree(600);
  constexpr const char* keys[] = {"ArrowDown", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowLeft",
                                  "Enter",     "*",       "End",        "PageUp"};
  for (int step = 0; step < 120 && !HasFailure(); ++step) {
    if (between(0, 2) == 0) {
      const int parent = between(0, 4);
      std::vector<int> ids{3 * parent + 1, 3 * parent + 2, 3 * parent + 3};
      std::ranges::shuffle(ids, random);
      ids.resize(static_cast<std::size_t>(std::min(between(0, 5), 3)));
      families.update([&](Families& all) { all[parent] = ids; });
    }
    app->press(keys[random() % std::size(keys)]);
    std::vector<std::string> model;
    walk(0, 1, model);
    ASSERT_EQ(shown(), model) << "step " << step;
  }
}

TEST_F(Trees, AskOnlyOfOpenNodesThatAreStillThereAndEndACycle) {
  families.set({{0, {1, 2}}, {1, {3}}, {3, {1}}});
  open.set({1, 3, 9});
  show_tree();
  EXPECT_THAT(asked, testing::ElementsAre(1, 3));
  EXPECT_THAT(shown(), testing::ElementsAre("1 1 1 2", "3 2 1 1", "1 3 1 1", "2 1 2 2"));
  asked.clear();
  families.set({{0, {1}}, {1, {}}});
  EXPECT_THAT(asked, testing::ElementsAre(1));
}

TEST_F(Trees, ClosingANodeTakesTheSelectionFromWithinIt) {
  families.set({{0, {1, 2}}, {1, {3}}});
  open.set({1});
  selected.set(3);
  show_tree();
  app->click({15, 15});
  EXPECT_EQ(selected(), 1);
  selected.set(2);
  app->click({15, 15});
  EXPECT_EQ(selected(), 2);
  EXPECT_THAT(open(), testing::ElementsAre(1));
}

TEST_F(Trees, TheFirstSelectionIsInView) {
  families.set({{0, {1, 2, 3, 4, 5, 6, 7, 8, 9}}});
  selected.set(9);
  show_tree();
  EXPECT_TRUE(app->in_view(by::role("treeitem", "9")));
}

TEST_F(Trees, AHundredThousandChildrenAreAskedForOnceAndMountedAsTheyAreSeen) {
  std::vector<int> ids(100'000);
  std::ranges::generate(ids, [next = 10] mutable { return next++; });
  families.set({{0, {1}}, {1, ids}});
  show_tree();
  EXPECT_LT(cost_of([&] { app->press("ArrowRight"); })[Metric::rows_created], 12);
  app->press("End");
  EXPECT_EQ(app->box(by::role("treeitem", "100009")).bottom(), view_height);
  EXPECT_LT(cost_of([&] { app->press("ArrowRight"); })[Metric::patches_emitted], 20);
  EXPECT_THAT(asked, testing::ElementsAre(1, 100'009));
  selected.set(50'000);
  app->frame();
  EXPECT_TRUE(app->in_view(by::role("treeitem", "50000")));
}

TEST(ActivityMonitor, KeepsOnlyTheNewestLinesAndTheStartOfEach) {
  LogTail log;
  log.filter({.least = Level::error});
  for (std::size_t line = 0; line < LogTail::most_lines; ++line) {
    log.take({.text = concat("INFO no error\nERROR ", line, "\r\n")});
  }
  EXPECT_EQ(log.count(Level::error), LogTail::most_lines);
  EXPECT_EQ(log.end() - log.first(), LogTail::most_lines / 2);
  EXPECT_EQ(log[log.first()].text, concat("ERROR ", LogTail::most_lines / 2));

  const std::string start = "error" + std::string(LogTail::longest_line - 5, ' ');
  log.take({.text = start + "é"});
  log.take({.text = std::string(60'000, 'x') + "\n"});
  EXPECT_EQ(log[log.end() - 1].text, start + "…");
}

}  // namespace
}  // namespace weft
