#include "rig.hpp"

namespace weft::test {
namespace {

using Mounts = ViewTest;
using Misuse = ViewTest;

std::string error_in(const std::function<View()>& app) {
  return error_of([&] { const Page page(app); });
}

View nested_regions(int depth) {
  return when([=] { return depth > 0; }, [=] { return html::b({".", nested_regions(depth - 1)}); });
}

View nested_elements(int depth) {
  View view = "core";
  for (int i = 0; i < depth; ++i) view = html::b(view);
  return view;
}

TEST_F(Mounts, TwoShareASignalAndEndApart) {
  auto count = signal(0);
  const auto app = [=] {
    return html::button(count).id("a").on_click([=] { count.set(count() + 1); });
  };
  Page first(app);
  Page second(app);
  first.click("a");
  EXPECT_EQ(second.text(), "1");
  first.unmount();
  second.click("a");
  EXPECT_EQ(first.text(), "1");
  EXPECT_EQ(second.text(), "2");
}

TEST_F(Mounts, NeitherShowsATurnThatTheOtherFails) {
  auto count = signal(0);
  const Page calm([=] { return count; });
  const Page fussy([=] {
    return [=] {
      if (count() == 1) fail("unlucky: one");
      return count();
    };
  });
  EXPECT_EQ(error_of([&] { count.set(1); }), "unlucky");
  EXPECT_EQ(calm.text(), "0");
  count.set(2);
  EXPECT_EQ(calm.text() + fussy.text(), "22");
}

TEST_F(Mounts, AHandlerMayUnmountAndStillUseItsSignals) {
  Log log;
  Page page;
  page.mount([&] {
    auto word = signal("before");
    on_cleanup([&] { log.emplace_back("cleanup"); });
    return html::button(word).id("a").on_click([&, word] {
      page.unmount();
      word.set("after");
      log.push_back(word());
    });
  });
  page.click("a");
  EXPECT_EQ(log, (Log{"after", "cleanup"}));
  EXPECT_EQ(page.commits, 1);
}

TEST_F(Mounts, AnEffectARowFunctionOrACleanupMayUnmount) {
  for (const int culprit : {0, 1, 2}) {
    auto items = rows<int>();
    bool ended = false;
    Page page;
    page.mount([&] {
      on_cleanup([&] { ended = true; });
      return each(items, [&](Row<int> row) {
        const auto unmount = [&] { page.unmount(); };
        if (culprit == 0) on_mount(unmount);
        if (culprit == 1) unmount();
        if (culprit == 2) on_cleanup(unmount);
        return listed(row);
      });
    });
    items.assign({1, 2});
    items.clear();
    EXPECT_TRUE(ended) << culprit;
  }
}

TEST_F(Mounts, AnEffectFindsThePageUpToDate) {
  auto count = signal(0);
  const Page page([=] { return count; });
  Log seen;
  const Scope scope;
  scope.run([&] { effect([&] { seen.push_back(concat(count(), page.text())); }); });
  count.set(1);
  EXPECT_EQ(seen, (Log{"00", "11"}));
}

TEST_F(Misuse, AViewOrATextUsedTwiceIsViewReused) {
  const auto twice = [](View view) { return View{html::p(view), view}; };
  EXPECT_EQ(error_in([=] { return twice(html::b()); }), "view-reused");
  EXPECT_EQ(error_in([=] { return twice({"a", "b"}); }), "view-reused");
  EXPECT_EQ(error_in([=] { return twice({}); }), "none");
  const auto labelled = [](Text text) { return html::p(text).title(text); };
  EXPECT_EQ(error_in([=] { return labelled("a"); }), "view-reused");
}

TEST_F(Misuse, AViewUsedInAnotherFunctionIsViewExpired) {
  EXPECT_EQ(error_in([] { return portal([child = html::p()] { return child; }); }), "view-expired");

  View kept;
  EXPECT_EQ(error_in([&] { return kept = html::p(); }), "none");
  EXPECT_EQ(error_in([&] { return View{html::b(), kept}; }), "view-expired");
}

TEST_F(Misuse, AViewFromAFunctionThatFailedIsViewExpired) {
  View kept;
  const auto failing = [&]() -> View {
    kept = html::p();
    fail("oops: on purpose");
  };
  EXPECT_EQ(error_in(failing), "oops");
  EXPECT_EQ(error_in([&] { return html::b(), kept; }), "view-expired");
}

TEST_F(Misuse, AViewMadeOutsideAViewFunctionIsViewOutside) {
  EXPECT_EQ(error_of([] { html::p(); }), "view-outside");

  Page page([] { return html::button().id("a").on_click([] { html::p(); }); });
  EXPECT_EQ(error_of([&] { page.click("a"); }), "view-outside");

  const Scope elsewhere;
  EXPECT_EQ(error_in([&] { return elsewhere.run([] { return html::p([] { return 1; }); }); }),
            "view-outside");
}

TEST_F(Misuse, AReadThatCannotUpdateIsAFrozenRead) {
  auto count = signal(1);
  auto items = rows<int>({1});
  const Page page([=] {
    return View{count(), items.size(), each(items, [](Row<int> row) { return row.index(); })};
  });
  EXPECT_EQ(take_warning_names(), Log(3, "frozen-read"));
}

TEST_F(Misuse, ADeliberateReadIsNoFrozenRead) {
  auto count = signal(1);
  const Page page([=] {
    auto items = rows<int>({1, 2});
    items.push_back(3);
    items.remove_if([](int n) { return n == 2; });
    effect([=] { count(); });
    return View{count.peek(), untrack([=] { return items.size(); }), html::input().bind(count)};
  });
  EXPECT_EQ(page.text(), "12");
  EXPECT_EQ(take_warnings(), Log{});
}

TEST_F(Misuse, NestingWithoutEndIsTooDeep) {
  EXPECT_EQ(error_in([] { return nested_regions(400); }), "none");
  EXPECT_EQ(error_in([] { return nested_elements(900); }), "none");
  EXPECT_EQ(error_in([] { return nested_regions(100'000); }), "too-deep");
  EXPECT_EQ(error_in([] { return nested_elements(100'000); }), "too-deep");
}

}  // namespace
}  // namespace weft::test
