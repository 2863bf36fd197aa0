// The named errors, and threads. limits_test.cpp has too-deep.

#include <memory>
#include <optional>
#include <source_location>
#include <thread>

#include <weft/base/format.hpp>

#include "support.hpp"

namespace weft::testing {
namespace {

using Errors = Graph;
using Threads = Graph;

std::string here(std::source_location site = std::source_location::current()) {
  return concat(site.file_name(), ":", site.line());
}

void on_another_thread(FunctionRef<void()> work) { std::thread(work).join(); }

TEST_F(Errors, ADisposedHandleNamesWhereItWasMadeAndUsedEvenAfterItsSlotIsReused) {
  std::string made;
  std::string used;
  const auto stale = Scope().run([&] { return made = here(), signal(1); });
  for (int i = 0; i < 10; ++i) signal(i);
  const std::string text = thrown_by([&] { used = here(), stale(); });
  EXPECT_EQ(text, concat("disposed: a handle was used after its scope ended\n  made at ", made,
                         "\n  used at ", used));
}

TEST_F(Errors, EveryUseOfADisposedHandleFails) {
  using Pair = std::pair<int, int>;
  Scope scope;
  const auto pair = scope.run([] { return store<Pair>(); });
  const auto derived = scope.run([] { return memo([] { return 1; }); });
  const Notifier changed = scope.run([] { return notifier(); });
  scope.dispose();
  const Strings errors{error_of([=] { pair.peek(); }),
                       error_of([=] { pair.set({}); }),
                       error_of([=] { pair.update([](Pair&) {}); }),
                       error_of([=] { pair[&Pair::first]; }),
                       error_of(derived),
                       error_of([=] { selector(derived); }),
                       error_of([=] { changed.track(); }),
                       error_of([=] { changed.notify(); })};
  EXPECT_EQ(errors, Strings(8, "disposed"));
}

TEST_F(Errors, AHandleStaysDeadHoweverOftenItsSlotIsReused) {
  // A development build has 20 bits of generation.
  detail::Handle first{};
  for (int i = 0; i < (1 << 20) + 2; ++i) {
    auto* node = detail::create<detail::Node>(detail::Kind::plain);
    const detail::Handle handle = detail::handle_of(node);
    if (handle == first) FAIL() << "revived after " << i;
    if (i == 0) first = handle;
    detail::dispose(node);
  }
  EXPECT_EQ(detail::find(first), nullptr);
}

TEST_F(Errors, AnEmptyHandleIsNotADisposedOne) {
  EXPECT_EQ(error_of(Signal<int>()), "empty-handle");
  EXPECT_EQ(error_of([] { Notifier().notify(); }), "empty-handle");
  EXPECT_EQ(error_of([] { Selector<int>()(1); }), "empty-handle");
  EXPECT_FALSE(Memo<int>().alive());
}

TEST_F(Errors, MissingContextNamesItsLine) {
  std::string used;
  const std::string text = thrown_by([&] { used = here(), use_context<int>(); });
  EXPECT_EQ(text, "missing-context: no value of this type was provided\n  used at " + used);
}

TEST_F(Errors, ACycleFailsOnlyWhileItIsClosed) {
  const auto closed = signal(false);
  Memo<int> second;
  const auto first = memo([&] { return closed() ? second() : 1; });
  second = memo([=] { return first() + 1; });
  EXPECT_EQ(second(), 2);
  closed.set(true);
  EXPECT_EQ(error_of(second), "cycle");
  EXPECT_EQ(error_of(first), "cycle");
  closed.set(false);
  EXPECT_EQ(second(), 2);
}

TEST_F(Errors, AnEndlessEffectIsARunawayAndWorksAgainAfterwards) {
  const auto count = signal(0);
  effect([=] {
    if (count() > 0) count.set(count() + 1);
    if (count() == -1) count.set(-2);
  });
  EXPECT_EQ(error_of([=] { count.set(1); }), "runaway");
  count.set(-1);
  EXPECT_EQ(count(), -2);
}

TEST_F(Errors, TwoEffectsThatWakeEachOtherAreARunaway) {
  const auto a = signal(0);
  const auto b = signal(0);
  effect([=] { b.set(a() + 1); });
  EXPECT_EQ(error_of([=] { effect([=] { a.set(b() + 1); }); }), "runaway");
}

TEST_F(Errors, AMemoThatKeepsChangingItsInputIsARunaway) {
  const auto count = signal(0);
  EXPECT_EQ(error_of(memo([=] { return count.set(count() + 1), 0; })), "runaway");
}

TEST_F(Errors, ALoopThroughAMemoThatOwnsAnEffectIsARunaway) {
  const auto count = signal(100'000);
  const auto restarts = memo([=] {
    const int start = count();
    effect([=] {
      if (count() == start && start < 100'000) count.set(start + 1);
    });
    return 0;
  });
  restarts();
  EXPECT_EQ(error_of([=] { count.set(0); }), "runaway");
}

TEST_F(Threads, EachUseOfAnotherThreadsHandleFails) {
  const auto count = signal(1);
  const Scope scope;
  on_another_thread([&] {
    log.push_back(error_of(count));
    signal(2);  // This thread now has slots of its own.
    log.push_back(error_of([&] { count.set(3); }));
    log.push_back(error_of([&] { count.alive(); }));
    log.push_back(error_of([&] { scope.run([] {}); }));
    log.push_back(error_of([&] { scope.dispose(); }));
  });
  EXPECT_EQ(log, Strings(5, "wrong-thread"));
  EXPECT_EQ(count(), 1);
}

TEST_F(Threads, ALivingThreadsHandleIsNeverTakenForANewThreads) {
  const auto count = signal(1);
  for (int i = 0; i < 300; ++i) {
    on_another_thread([&] { signal(2), log.push_back(error_of(count)); });
  }
  EXPECT_EQ(log, Strings(300, "wrong-thread"));
}

TEST_F(Threads, DestroyingAnotherThreadsScopeWarns) {
  std::optional<Scope> scope;
  on_another_thread([&] { scope.emplace(); });
  scope.reset();
  const Strings warnings = take_warnings();
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_TRUE(warnings[0].starts_with("wrong-thread: "));
}

TEST_F(Threads, AnEndingThreadFreesItsUnownedNodesWithoutRunningCleanups) {
  const auto held = std::make_shared<int>();
  Signal<int> outlived;
  on_another_thread([&] {
    outlived = signal(1);
    effect([held, outlived] { outlived(); });
    signal(Scope()).peek().run([=] { signal(held); });
    // It might refer to the thread's stack, which is gone by then.
    on_cleanup([this, held] { log.emplace_back("cleanup"); });
  });
  EXPECT_EQ(held.use_count(), 1);
  EXPECT_EQ(log, Strings{});
  EXPECT_EQ(error_of(outlived), "wrong-thread");
}

}  // namespace
}  // namespace weft::testing
