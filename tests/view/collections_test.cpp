#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "rig.hpp"

namespace weft::test {
namespace {

using Collections = ViewTest;

struct Hit {
  int id;
  std::string title;

  int key() const { return id; }
};

View hit_view(Row<Hit> hit) { return html::p(hit[&Hit::title]).id(hit[&Hit::id]); }

TEST_F(Collections, AnItemKeepsItsNodesAndShowsItsNewFields) {
  auto hits = signal(std::vector<Hit>{{1, "a"}, {2, "b"}, {3, "c"}});
  const Page page([=] { return each(hits, &Hit::id, hit_view); });
  const Node* second = &page["2"];
  const Metrics work = work_of([&] { hits.set({{4, "d"}, {2, "B"}, {3, "c"}}); });
  EXPECT_EQ(page.text(), "dBc");
  EXPECT_EQ(&page["2"], second);
  EXPECT_EQ(page["3"].updates, 0);
  EXPECT_EQ(work[Metric::rows_created], 1);
  EXPECT_EQ(work[Metric::rows_removed], 1);
  EXPECT_EQ(work[Metric::rows_moved], 0);
}

TEST_F(Collections, AKeyIsAMemberAMethodOrAFunction) {
  auto hits = signal(std::vector<Hit>{{1, "a"}});
  const Page page([=] {
    return View{each(hits, &Hit::title, hit_view), each(hits, &Hit::key, hit_view),
                each(hits, [](const Hit& hit) { return concat(hit.id); }, hit_view)};
  });
  EXPECT_EQ(work_of([&] { hits.set({{1, "b"}}); })[Metric::rows_created], 1);
  EXPECT_EQ(page.text(), "bbb");
}

TEST_F(Collections, AMapsRowsArePairs) {
  using Entry = std::pair<std::string, int>;
  auto stock = signal(std::map<std::string, int>{{"b", 1}});
  const Page page([=] {
    return each(stock, &Entry::first,
                [](Row<Entry> entry) { return View{entry[&Entry::first], entry[&Entry::second]}; });
  });
  EXPECT_EQ(work_of([&] { stock.set({{"a", 2}, {"b", 3}}); })[Metric::rows_created], 1);
  EXPECT_EQ(page.text(), "a2b3");
}

TEST_F(Collections, ALambdaMayGiveAnyRange) {
  auto end = signal(2);
  const Page page([=] {
    return View{each([=] { return std::views::iota(0, end()); }, std::identity(), listed), "|",
                each([=] { return std::set{9, end()}; }, std::identity(), listed)};
  });
  end.set(3);
  EXPECT_EQ(page.text(), "0,1,2,|3,9,");
}

TEST_F(Collections, RowsCanBeFilteredByTheirOwnIdentity) {
  auto items = rows<int>({1, 2, 3});
  const auto odd = [=] {
    std::vector<Row<int>> chosen;
    std::ranges::copy_if(items, std::back_inserter(chosen),
                         [](auto row) { return row() % 2 == 1; });
    return chosen;
  };
  const Page page([=] {
    return each(odd, std::identity(), [](Row<Row<int>> row) { return listed(row.peek()); });
  });
  items.set(1, 5);
  items.remove(0);
  EXPECT_EQ(page.text(), "5,3,");
}

TEST_F(Collections, ADuplicateKeyIsNamedAndTheTreeStaysWhole) {
  using Keys = std::vector<std::string>;
  auto keys = signal(Keys{"a", "b"});
  const Page page(
      [=] { return each(keys, std::identity(), [](auto row) { return html::p(row); }); });
  keys.set({"a", "b", "b"});
  EXPECT_EQ(take_warnings(), Log{"duplicate-key: two rows have the key \"b\""});
  EXPECT_EQ(page.text(), "abb");
  keys.set({"b", "a"});
  EXPECT_EQ(page.text(), "ba");
}

TEST_F(Collections, ARowIsReadOnly) {
  Row<Hit> row;
  const Page page([&] {
    return each([] { return std::vector<Hit>{{1, "a"}}; }, &Hit::id,
                [&](Row<Hit> hit) { return hit_view(row = hit); });
  });
  EXPECT_EQ(error_of([&] { row.set({}); }), "read-only");
  EXPECT_EQ(error_of([&] { row.update([](Hit&) {}); }), "read-only");
  EXPECT_EQ(error_of([&] { row[&Hit::title].set("b"); }), "read-only");
  EXPECT_EQ(error_of([&] { row.remove(); }), "read-only");
  EXPECT_EQ(page.text(), "a");
}

TEST_F(Collections, ARowFunctionMayWriteWhatTheCollectionReads) {
  auto made = signal(0);
  auto items = memo([=] { return made() < 100 ? std::vector{1, 2, 3} : std::vector<int>(); });
  const Page page([=] {
    return each(items, std::identity(), [=](Row<int> row) {
      made.set(made.peek() + 1);
      return listed(row);
    });
  });
  EXPECT_EQ(page.text(), "1,2,3,");
}

}  // namespace
}  // namespace weft::test
