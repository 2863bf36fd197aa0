// Memos, effects and batches.

#include <optional>

#include "support.hpp"

namespace weft::testing {
namespace {

using Memos = Graph;
using Effects = Graph;
using Batches = Graph;

TEST_F(Memos, RunOnlyWhenReadAndOnlyAfterAChange) {
  const auto count = signal(1);
  const auto twice = memo([=, this] { return seen.emplace_back(count()) * 2; });
  count.set(2);
  EXPECT_EQ(twice() + twice(), 8);
  count.set(3);
  count.set(4);
  EXPECT_EQ(twice(), 8);
  EXPECT_EQ(seen, (Ints{2, 4}));
}

TEST_F(Memos, AnEqualResultStopsPropagationAndIsCounted) {
  const auto count = signal(1);
  record(memo([=] { return count() % 2; }));
  const Metrics before = metrics();
  count.set(3);
  count.set(4);
  const Metrics work = metrics() - before;
  EXPECT_EQ(seen, (Ints{1, 0}));
  EXPECT_EQ(work[Metric::dirty_source_roots], 2);
  EXPECT_EQ(work[Metric::derived_calls], 2);
  EXPECT_EQ(work[Metric::propagation_prunes], 1);
  EXPECT_EQ(work[Metric::effect_runs], 1);
}

TEST_F(Memos, ADiamondShowsNoGlitch) {
  const auto top = signal(1);
  const auto left = memo([=] { return top() * 10; });
  const auto right = memo([=] { return top() * 100; });
  record([=] { return top() + left() + right(); });
  top.set(2);
  EXPECT_EQ(seen, (Ints{111, 222}));
}

TEST_F(Memos, AGuardedMemoIsNotRunOnceItsGuardFails) {
  const auto chosen = signal(std::optional(1));
  const auto present = memo([=] { return chosen().has_value(); });
  const auto value = memo([=, this] { return log.emplace_back("read"), chosen().value(); });
  record([=] { return present() ? value() : -1; });
  chosen.set({});
  EXPECT_EQ(seen, (Ints{1, -1}));
  EXPECT_EQ(log.size(), 1U);
}

TEST_F(Memos, AWriteInsideOneReachesEffectsWhenTheReadEnds) {
  const auto echo = signal(0);
  record(echo);
  const auto writer = memo([=] { return echo.set(5), 1; });
  EXPECT_EQ(writer(), 1);
  EXPECT_EQ(seen, (Ints{0, 5}));
}

TEST_F(Effects, FollowOnlyWhatTheirLastRunRead) {
  const auto use_a = signal(true);
  const auto a = signal(1);
  const auto b = signal(10);
  record([=] { return use_a() ? a() : b(); });
  b.set(20);
  use_a.set(false);
  a.set(2);
  b.set(30);
  EXPECT_EQ(seen, (Ints{1, 20, 30}));
}

TEST_F(Effects, AGuardingParentRunsFirstAndItsChildNever) {
  const auto chosen = signal(std::optional(1));
  const auto present = memo([=] { return chosen().has_value(); });
  // The child subscribes first, and so is queued first.
  effect([=, this] {
    if (chosen.peek()) record([=] { return chosen().value_or(-1); });
    present();
  });
  chosen.set(2);
  chosen.set({});
  EXPECT_EQ(seen, (Ints{1, 2}));
}

TEST_F(Effects, OneThatRaisesItsOwnInputUntilFiveReachesFive) {
  const auto count = signal(0);
  effect([=] {
    if (count() < 5) count.set(count() + 1);
  });
  EXPECT_EQ(count(), 5);
  count.set(-900);
  EXPECT_EQ(count(), 5);
}

TEST_F(Effects, ALongRelayIsNotARunaway) {
  const auto first = signal(0);
  const auto passes = signal(0);
  record(passes);
  auto last = first;
  for (int i = 0; i < 3000; ++i) {
    const auto next = signal(0);
    effect([=] { next.set(last()), passes.set(passes.peek() + 1); });
    last = next;
  }
  first.set(1);
  EXPECT_EQ(last(), 1);
  EXPECT_EQ(seen.back(), 6000);
}

TEST_F(Effects, UntrackHidesReadsButKeepsOwnership) {
  const auto tracked = signal(0);
  const auto hidden = signal(0);
  record([=, this] {
    return tracked() + untrack([=, this] {
             on_cleanup([this] { log.emplace_back("cleanup"); });
             return hidden();
           });
  });
  hidden.set(10);
  tracked.set(1);
  EXPECT_EQ(seen, (Ints{0, 11}));
  EXPECT_EQ(log, Strings{"cleanup"});
}

TEST_F(Batches, EffectsWaitForTheOutermostButReadsDoNot) {
  const auto count = signal(1);
  const auto twice = memo([=] { return count() * 2; });
  record(twice);
  const int inside = batch([&] {
    batch([=] { count.set(2); });
    flush();
    const int early = twice();
    count.set(3);
    return early;
  });
  EXPECT_EQ(inside, 4);
  EXPECT_EQ(seen, (Ints{2, 6}));
}

TEST_F(Batches, ANewEffectStillRunsAtOnce) {
  batch([this] {
    record([] { return 1; });
    EXPECT_EQ(seen, Ints{1});
  });
}

TEST_F(Batches, AWriteThatIsUndoneStopsAtTheFirstMemo) {
  const auto count = signal(1);
  record(memo([=] { return count(); }));
  batch([=] { count.set(2), count.set(1); });
  EXPECT_EQ(seen, Ints{1});
}

}  // namespace
}  // namespace weft::testing
