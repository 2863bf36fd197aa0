#include <new>
#include <stdexcept>

#include <weft/reactive/recovery.hpp>

#include "rig.hpp"

namespace weft::test {
namespace {

class AppErrors : public ViewTest {
 protected:
  int checked() const {
    if (number() < 0) throw std::runtime_error(concat("not ", number()));
    return number();
  }

  /// Shows a boundary after a count that is outside it.
  void guard(const std::function<View()>& view) {
    page.mount([=, this] {
      return View{
          number, ":", boundary(view, [](const RegionError& error) {
            return html::button(error.message()).id("retry").on_click([=] { error.retry(); });
          })};
    });
  }

  bool survives(int next) {
    return detail::survive([&] {
      number.set(next);
      flush();
    });
  }

  Signal<int> number = signal(1);
  Page page;
};

TEST_F(AppErrors, ABoundaryShowsItsFallbackInTheTurnThatFailed) {
  const auto memoised = memo([this] { return checked(); });
  const std::function<View()> views[] = {
      [this] { return View([this] { return checked(); }); }, [=] { return View(memoised); },
      [this] {
        return match(number, [this](int) { return View(untrack([this] { return checked(); })); });
      },
      [=] { return when([] { return true; }, [=] { return html::p(memoised); }); }};
  for (const auto& view : views) {
    number.set(1);
    Page fresh([&] {
      return View{number, ":",
                  boundary(view, [](const RegionError& error) { return error.message(); })};
    });
    EXPECT_EQ(fresh.text(), "1:1");
    const int commits = fresh.commits;
    number.set(-2);
    EXPECT_EQ(fresh.text(), "-2:not -2");
    EXPECT_EQ(fresh.commits, commits + 1);
  }
}

TEST_F(AppErrors, ARegionThatFailsAsItIsBuiltCanBeRetried) {
  number.set(-1);
  int cleanups = 0;
  guard([&] {
    on_cleanup([&] { ++cleanups; });
    return html::p([this] { return checked(); });
  });
  EXPECT_EQ(page.text(), "-1:not -1");
  number.set(-2);
  page.click("retry");
  EXPECT_EQ(page.text(), "-2:not -2");
  number.set(3);
  EXPECT_EQ(page.text(), "3:not -2");
  page.click("retry");
  EXPECT_EQ(page.text(), "3:3");
  EXPECT_EQ(cleanups, 2);
  page.unmount();
}

TEST_F(AppErrors, ABoundaryTakesAnEffectsFailure) {
  guard([this] {
    effect([this] { checked(); });
    return View("well");
  });
  number.set(-1);
  EXPECT_EQ(page.text(), "-1:not -1");
}

TEST_F(AppErrors, ABoundaryLeavesAHandlersFailureAndAWantOfMemory) {
  bool scarce = false;
  guard([&] {
    const auto text = [&] { return number() > 1 && scarce ? throw std::bad_alloc() : number(); };
    return html::button(text).id("throw").on_click([] { throw std::runtime_error("handler"); });
  });
  EXPECT_THROW(page.click("throw"), std::runtime_error);
  scarce = true;
  EXPECT_THROW(number.set(2), std::bad_alloc);
  EXPECT_EQ(page.text(), "1:1");
  scarce = false;
  flush();
  EXPECT_EQ(page.text(), "2:2");
}

TEST_F(AppErrors, AFallbacksFailureIsForTheNextBoundaryOut) {
  guard([this] {
    const auto count = [this] { return View([this] { return checked(); }); };
    return boundary(count, [=](const RegionError&) { return count(); });
  });
  number.set(-1);
  EXPECT_EQ(page.text(), "-1:not -1");
}

TEST_F(AppErrors, FailRegionNeedsNoExceptionButDoesNeedABoundary) {
  guard([] {
    fail_region("first");
    fail_region("second");
    return View("never shown");
  });
  EXPECT_EQ(page.text(), "1:first");
  EXPECT_EQ(page.commits, 1);
  EXPECT_EQ(error_of([] { fail_region("lost"); }), "no-boundary");
}

TEST_F(AppErrors, AHostSetsAsideBindingsThatKeepFailing) {
  const auto memoised = memo([this] { return checked(); });
  page.mount([&] { return View{number, ":", memoised, ":", memoised}; });
  EXPECT_FALSE(survives(-1));
  EXPECT_EQ(page.text(), "1:1:1");
  EXPECT_FALSE(survives(-2));
  EXPECT_EQ(page.text(), "-2:1:1");
  EXPECT_EQ(take_warnings(), (Log{"uncaught: not -1", "uncaught: not -2"}));
  EXPECT_TRUE(survives(3));
  EXPECT_EQ(page.text(), "3:3:3");
}

TEST_F(AppErrors, ARegionThatWasSetAsideAppearsOnceItCan) {
  auto open = signal(false);
  number.set(-1);
  page.mount([&] {
    return View{open, when(open, [this] { return View([this] { return checked(); }); })};
  });
  EXPECT_FALSE(detail::survive([&] { open.set(true); }));
  EXPECT_FALSE(detail::survive([] { throw std::runtime_error("no flush"); }));
  EXPECT_EQ(page.text(), "false");
  EXPECT_FALSE(detail::survive(flush));
  EXPECT_EQ(page.text(), "true");
  EXPECT_TRUE(survives(4));
  EXPECT_EQ(page.text(), "true4");
  EXPECT_EQ(take_warning_names(), Log(3, "uncaught"));
}

TEST_F(AppErrors, AHostGoesOnPastARowThatCannotBeBuilt) {
  auto list = rows<int>();
  page.mount([&] {
    return View{number, ":", each(list, [](Row<int> row) {
                  if (row.peek() < 0) throw std::runtime_error("bad row");
                  return listed(row);
                })};
  });
  list.push_back(5);
  EXPECT_FALSE(detail::survive([&] { list.push_back(-1); }));
  EXPECT_FALSE(survives(2));
  EXPECT_FALSE(survives(3));
  EXPECT_EQ(page.text(), "3:5,");
  EXPECT_EQ(take_warning_names(), Log(3, "uncaught"));
  list.assign({6, 7}, [](int value) { return value; });
  EXPECT_EQ(page.text(), "3:6,7,");
}

}  // namespace
}  // namespace weft::test
