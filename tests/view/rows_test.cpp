#include <algorithm>
#include <numeric>

#include "rig.hpp"

namespace weft::test {
namespace {

using Lists = ViewTest;

struct Task {
  int id;
  std::string title;
  bool done = false;
};

auto list_of(Rows<int> items) {
  return [=] { return html::ul(each(items, listed)); };
}

Rows<int> numbers(std::size_t count) {
  std::vector<int> values(count);
  std::iota(values.begin(), values.end(), 0);
  return rows(values);
}

TEST_F(Lists, EveryEditShows) {
  auto items = rows<int>({1, 2});
  const Page page(list_of(items));
  const Row<int> three = items.push_back(3);
  items.insert(0, 0);
  items.insert_range(1, {8, 9});
  items.append_range({4, 5});
  EXPECT_EQ(page.text(), "0,8,9,1,2,3,4,5,");
  items.remove(1, 2);
  items.remove(0);
  three.remove();
  EXPECT_EQ(page.text(), "1,2,4,5,");
  items.move(0, 2);
  items.swap(3, 0);
  items.set(1, 6);
  EXPECT_EQ(page.text(), "5,6,1,2,");
  items.remove_if([](int n) { return n % 2 == 1; });
  EXPECT_EQ(page.text(), "6,2,");
  items.assign({7});
  EXPECT_EQ(page.text(), "7,");
  items.clear();
  EXPECT_EQ(page.markup(), "<ul></ul>");
}

TEST_F(Lists, AnIndexOutOfRangeIsAnErrorThatChangesNothing) {
  auto items = rows<int>({1, 2});
  const Page page(list_of(items));
  const std::function<void()> mistakes[] = {
      [=] { items[2]; },         [=] { items.insert(3, 0); }, [=] { items.insert_range(3, {0}); },
      [=] { items.set(2, 0); },  [=] { items.remove(2); },    [=] { items.remove(1, SIZE_MAX); },
      [=] { items.move(0, 2); }, [=] { items.move(2, 0); },   [=] { items.swap(0, 2); },
      [=] { items.swap(2, 2); }, [=] { items.remove(3, 0); }};
  for (const auto& mistake : mistakes) EXPECT_EQ(error_of(mistake), "out-of-range");
  EXPECT_EQ(page.text(), "1,2,");
  EXPECT_EQ(page.commits, 1);
}

TEST_F(Lists, ARemovedRowHasNoIndexAndThenIsGone) {
  auto items = rows<int>({1});
  const Row<int> row = items[0];
  batch([&] {
    row.remove();
    row.remove();
    EXPECT_EQ(row(), 1);
    EXPECT_EQ(error_of([&] { row.index(); }), "removed-row");
  });
  EXPECT_EQ(error_of([&] { row(); }), "disposed");
}

TEST_F(Lists, ALoopMayRemoveTheRowThatItIsAt) {
  auto items = numbers(5);
  const Page page(list_of(items));
  for (const Row<int> row : items) row() % 2 == 0 ? row.remove() : row.set(-row());
  EXPECT_EQ(page.text(), "-1,-3,");
}

TEST_F(Lists, AFieldWakesOnlyItsOwnReaders) {
  auto tasks = rows<Task>({{1, "a"}, {2, "b"}});
  const Page page([=] {
    return View{[=] { return tasks.size(); }, each(tasks, [](Row<Task> task) {
                  return View{task[&Task::title], task[&Task::done]};
                })};
  });
  EXPECT_EQ(work_of([&] { tasks[0][&Task::done].set(true); })[Metric::effect_runs], 1);
  EXPECT_EQ(work_of([&] { tasks.set(1, {2, "c"}); })[Metric::effect_runs], 1);
  EXPECT_EQ(page.text(), "2atruecfalse");
}

TEST_F(Lists, AnIndexWakesOnlyTheRowsThatShifted) {
  auto items = numbers(8);
  std::string woken;
  const Page page([&] {
    return each(items, [&](Row<int> row) {
      return [&woken, row] {
        woken += concat(row.peek());
        return row.index();
      };
    });
  });
  const auto woken_by = [&](FunctionRef<void()> edit) {
    woken.clear();
    batch(edit);
    std::ranges::sort(woken);
    return woken;
  };
  EXPECT_EQ(woken_by([&] { items.push_back(8); }), "8");
  EXPECT_EQ(woken_by([&] { items.remove(6); }), "78");
  EXPECT_EQ(woken_by([&] { items.move(1, 3); }), "123");
  EXPECT_EQ(woken_by([&] { items.swap(0, 7); }), "08");
  EXPECT_EQ(woken_by([&] { items.assign({0, 2, 3, 1, 4, 5, 7, 8}, std::identity()); }), "08");
  EXPECT_EQ(woken_by([&] { items.remove(0), items.insert(0, 9); }), "9");
  EXPECT_EQ(page.text(), "01234567");
}

TEST_F(Lists, AnEditAmongTenThousandRowsVisitsAboutOne) {
  auto items = numbers(10'000);
  const Page page(list_of(items));
  const std::function<void()> edits[] = {
      [=] { items.insert(5000, -1); }, [=] { items.push_back(-2); },  [=] { items.remove(0); },
      [=] { items.set(7000, -3); },    [=] { items.move(10, 9000); }, [=] { items.swap(1, 9998); }};
  for (const auto& edit : edits) {
    const Metrics work = work_of(edit);
    EXPECT_LE(work[Metric::rows_visited], 2);
    EXPECT_LE(work[Metric::effect_runs], 2);
    EXPECT_LE(work[Metric::patches_emitted], 3);
  }
}

TEST_F(Lists, ASwapLeavesTheIndicesInBetweenAlone) {
  auto items = numbers(1000);
  const Page page(
      [=] { return each(items, [](Row<int> row) { return [=] { return row.index(); }; }); });
  EXPECT_EQ(work_of([&] { items.swap(1, 998); })[Metric::derived_calls], 2);
}

TEST_F(Lists, AFocusedFieldKeepsFocusAndCaretAsItsRowMoves) {
  auto items = numbers(3);
  Page page([=] {
    return each(items, [](Row<int> row) { return html::input().id(row).bind(signal("")); });
  });
  page.user.fill(page["1"], "abc");
  page.press("ArrowLeft");
  for (const auto& [from, to] : {std::pair(1, 0), std::pair(0, 2)}) {
    items.move(from, to);
    EXPECT_EQ(page.document.focused(), &page["1"]);
    EXPECT_EQ(selection_of(page["1"]).caret, 2);
  }
}

TEST_F(Lists, OneListCanHaveTwoViews) {
  auto items = rows<int>({1, 2});
  auto second = signal(true);
  const Page page([=] { return View{each(items, listed), "|", when(second, list_of(items))}; });
  items.insert(1, 3);
  items.remove(0);
  EXPECT_EQ(page.text(), "3,2,|3,2,");
  batch([&] { items.remove(0), second.set(false); });
  EXPECT_EQ(page.text(), "2,|");
  batch([&] { second.set(true), items.push_back(4); });
  EXPECT_EQ(page.text(), "2,4,|2,4,");
}

TEST_F(Lists, NestedListsAndFragmentRowsMoveWhole) {
  auto groups = rows<Rows<int>>({rows<int>({1, 2}), rows<int>(), rows<int>({3})});
  const Page page([=] {
    return each(groups, [](Row<Rows<int>> group) {
      return View{each(group.peek(), listed), "/", each(group.peek(), listed)};
    });
  });
  groups[1]().push_back(4);
  batch([&] { groups.move(0, 2), groups[2]().swap(0, 1); });
  EXPECT_EQ(page.text(), "4,/4,3,/3,2,1,/2,1,");
  groups.remove(1);
  EXPECT_EQ(page.text(), "4,/4,2,1,/2,1,");
}

TEST_F(Lists, ARowFunctionMayEditItsList) {
  auto items = rows<int>({3, 0, 1});
  const Page page([=] {
    return each(items, [=](Row<int> row) {
      if (row.peek() == 0) row.remove();
      if (row.peek() > 1) items.insert(0, row.peek() - 1);
      return listed(row);
    });
  });
  EXPECT_EQ(page.text(), "1,2,3,1,");
  EXPECT_EQ(page.commits, 1);
}

TEST_F(Lists, ACleanupMayReadItsRowAndEditItsList) {
  auto items = rows<int>({1, 2, 3});
  Page page([=] {
    return html::ul(each(items, [=](Row<int> row) {
      on_cleanup([=] {
        if (row() > 0) items.push_back(-row());
      });
      return listed(row);
    }));
  });
  items.remove(0);
  EXPECT_EQ(page.text(), "2,3,-1,");
  items.clear();
  EXPECT_EQ(page.text(), "-2,-3,");
  items.assign({4});
  page.unmount();
  EXPECT_EQ(items.size(), 2);
}

TEST_F(Lists, AListThatEndsBeforeItsViewLeavesItEmpty) {
  const Scope owner;
  auto items = owner.run([] { return rows<int>({1, 2}); });
  const Page page(list_of(items));
  owner.dispose();
  EXPECT_EQ(page.markup(), "<ul></ul>");
  EXPECT_EQ(error_of([&] { items.push_back(3); }), "disposed");
}

}  // namespace
}  // namespace weft::test
