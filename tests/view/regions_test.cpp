#include <memory>

#include "rig.hpp"

namespace weft::test {
namespace {

using Regions = ViewTest;

TEST_F(Regions, WhenKeepsItsPlaceAmongSiblings) {
  auto on = signal(false);
  const auto maybe = [=](char letter) { return when(on, [=] { return View{letter, letter}; }); };
  const Page page(
      [=] { return View{maybe('a'), html::p({maybe('b'), "-", maybe('c')}), maybe('d')}; });
  EXPECT_EQ(page.markup(), "<p>-</p>");
  on.set(true);
  EXPECT_EQ(page.markup(), "aa<p>bb-cc</p>dd");
  on.set(false);
  EXPECT_EQ(page.markup(), "<p>-</p>");
}

TEST_F(Regions, WhenRebuildsOnlyAsItsConditionTurns) {
  auto count = signal(1);
  Log log;
  const auto side = [&](const char* name) {
    return [&log, name] {
      log.emplace_back(name);
      on_cleanup([&log, name] { log.push_back(concat("end ", name)); });
      return name;
    };
  };
  const Page page([&] { return View{when(count, side("a")), when(count, side("b"), side("c"))}; });
  count.set(2);
  EXPECT_EQ(page.text(), "ab");
  count.set(0);
  EXPECT_EQ(page.text(), "c");
  EXPECT_EQ(log, (Log{"a", "b", "end a", "end b", "c"}));
}

TEST_F(Regions, AChildNeverReadsTheOptionalThatItsGuardEmptied) {
  auto user = signal<std::optional<std::string>>("Ada");
  const Page page([=] { return when(user, [=] { return [=] { return user().value(); }; }); });
  user.set("Grace");
  EXPECT_EQ(page.text(), "Grace");
  user.set({});
  EXPECT_EQ(page.text(), "");
}

TEST_F(Regions, MatchRebuildsForEachNewKey) {
  auto count = signal(0);
  int builds = 0;
  const Page page([&] {
    return match([=] { return count() / 10; },
                 [&](int tens) {
                   ++builds;
                   return tens == 2 ? View() : html::p(tens);
                 });
  });
  count.set(5);
  EXPECT_EQ(builds, 1);
  count.set(15);
  EXPECT_EQ(page.markup(), "<p>1</p>");
  count.set(25);
  EXPECT_EQ(page.markup(), "");
  EXPECT_EQ(builds, 3);
}

TEST_F(Regions, AViewFunctionMayOwnWhatCannotBeCopied) {
  auto on = signal(true);
  const Page page(
      [=] { return when(on, [word = std::make_unique<std::string>("kept")] { return *word; }); });
  EXPECT_EQ(page.text(), "kept");
}

TEST_F(Regions, AViewFunctionThatTurnsItsOwnConditionOffIsNeverShown) {
  auto on = signal(false);
  const Page page([=] {
    return when(on, [=] {
      on.set(false);
      return html::p("flash");
    });
  });
  on.set(true);
  EXPECT_EQ(page.markup(), "");
}

TEST_F(Regions, APortalShowsInTheLayerAndLeavesWithItsOwner) {
  auto open = signal(true);
  auto word = signal("a");
  const Page page(
      [=] { return when(open, [=] { return html::div(portal([=] { return html::p(word); })); }); });
  word.set("b");
  EXPECT_EQ(page.markup(), "<div></div>");
  EXPECT_EQ(page.portals(), "<p>b</p>");
  open.set(false);
  EXPECT_EQ(page.portals(), "");
}

TEST_F(Regions, APortalWithinAPortalIsOnTop) {
  const Page page([] {
    return portal([] { return html::p({"under", portal([] { return html::p("over"); })}); });
  });
  EXPECT_EQ(page.portals(), "<p>under</p><p>over</p>");
}

TEST_F(Regions, ClearingAListTakesItsRowsPortalsToo) {
  auto items = rows<int>({1, 2});
  const Page page([=] {
    return html::ul(each(items, [](Row<int> row) { return portal([=] { return row; }); }));
  });
  EXPECT_EQ(page.portals(), "12");
  items.clear();
  EXPECT_EQ(page.portals(), "");
}

TEST_F(Regions, ContextReachesLateViewsBindingsAndHandlers) {
  auto on = signal(false);
  auto items = rows<int>();
  int heard = 0;
  const auto read = [] { return use_context<int>(); };
  Page page([&] {
    return provide(1, [&] {
      return View{when(on, read), each(items, [=](Row<int>) { return read(); }),
                  portal(read),   provide(2, [=] { return when(on, read); }),
                  read,           html::button().id("b").on_click([&] { heard = read(); })};
    });
  });
  on.set(true);
  items.push_back(0);
  page.click("b");
  EXPECT_EQ(page.text(), "1121");
  EXPECT_EQ(page.portals(), "1");
  EXPECT_EQ(heard, 1);
}

TEST_F(Regions, NestedRegionsLeaveWithOneRemoval) {
  auto on = signal(true);
  auto items = rows<int>({1, 2, 3});
  Page page(
      [=] { return when(on, [=] { return provide(1, [=] { return each(items, listed); }); }); });
  on.set(false);
  EXPECT_EQ(page.markup(), "");
  EXPECT_EQ(page.staged[protocol::Op::remove], 1);
}

TEST_F(Regions, ARegionIsRemovedWhenTheScopeThatMadeItEnds) {
  auto items = rows<int>({1, 2});
  std::optional<Scope> scope;
  Page page([&] { return html::ul(scope.emplace().run([=] { return each(items, listed); })); });
  scope.reset();
  EXPECT_EQ(page.markup(), "<ul></ul>");
  // A browser keeps the nodes of a block that is only released.
  EXPECT_EQ(page.staged[protocol::Op::remove], 2);
}

TEST_F(Regions, AViewFunctionThatThrowsShowsNothingUntilItIsPutRight) {
  auto key = signal(0);
  const Page page([=] {
    return View{key, match(key, [](int n) {
                  if (n == 1) fail("unlucky: one");
                  return html::p(n);
                })};
  });
  EXPECT_EQ(error_of([&] { key.set(1); }), "unlucky");
  EXPECT_EQ(page.markup(), "0<p>0</p>");
  key.set(2);
  EXPECT_EQ(page.markup(), "2<p>2</p>");
}

TEST_F(Regions, OnMountRunsOnceWithTheViewOnThePage) {
  auto on = signal(false);
  auto word = signal("a");
  Log log;
  Page page;
  page.mount([&] {
    return when(on, [&] {
      on_mount([&] { log.push_back(word() + page.text()); });
      return word;
    });
  });
  on.set(true);
  word.set("b");
  EXPECT_EQ(log, Log{"aa"});
}

TEST_F(Regions, ARefFocusesAndScrollsEachTimeItIsAsked) {
  auto ref = element_ref();
  Page page(
      [=] { return View{html::input().id("a").autofocus(), html::input().id("b").ref(ref)}; });
  EXPECT_EQ(page.document.focused(), &page["a"]);
  for (int round = 0; round < 2; ++round) {
    ref.focus();
    EXPECT_EQ(page.document.focused(), &page["b"]);
    page.user.focus(page["a"]);
  }
  EXPECT_EQ(page.document.last_scrolled_into_view(), nullptr);
  ref.scroll_into_view();
  EXPECT_EQ(page.document.last_scrolled_into_view(), &page["b"]);
  EXPECT_EQ(page.document.focused(), &page["a"]);
}

TEST_F(Regions, ARefScrollsToWholePixelsAndLeavesLaterTextAlone) {
  auto ref = element_ref();
  auto text = signal("");
  const Page page([=] { return View{html::div().id("a").ref(ref), html::p(text)}; });
  batch([=] {
    ref.scroll_to(1, 2);
    ref.scroll_to(-5, 70.6);
    text.set("after");
  });
  EXPECT_EQ(page["a"].scroll_left, 0);
  EXPECT_EQ(page["a"].scroll_top, 71);
  EXPECT_EQ(page.text(), "after");
}

TEST_F(Regions, ARefsRequestWaitsForAnElementAndIsServedOnce) {
  auto ref = element_ref();
  auto on = signal(false);
  const Page page([=] { return when(on, [=] { return html::input().id("a").ref(ref); }); });
  ref.focus();
  on.set(true);
  EXPECT_EQ(page.document.focused(), &page["a"]);
  on.set(false);
  on.set(true);
  EXPECT_EQ(page.document.focused(), nullptr);
}

}  // namespace
}  // namespace weft::test
