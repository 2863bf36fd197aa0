// Scopes, cleanups and context.

#include <memory>
#include <optional>

#include "support.hpp"

namespace weft::testing {
namespace {

class Scopes : public Graph {
 protected:
  void log_cleanup(const char* label) {
    on_cleanup([=, this] { log.emplace_back(label); });
  }

  Signal<int> count = signal(0);
};

using Cleanups = Scopes;
using Disposal = Scopes;
using Context = Scopes;

TEST_F(Scopes, ReleaseWhatTheyOwnNewestFirstAndOnce) {
  Scope scope;
  const Scope inner = scope.run([this] {
    log_cleanup("oldest");
    return Scope();
  });
  inner.run([this] { log_cleanup("inner"), record(count); });
  scope.run([this] { log_cleanup("newest"); });
  scope.dispose();
  scope.dispose();
  count.set(1);
  EXPECT_EQ(log, (Strings{"newest", "inner", "oldest"}));
  EXPECT_EQ(seen, Ints{0});
  EXPECT_EQ(error_of([&] { inner.run([] {}); }), "disposed");
}

TEST_F(Scopes, MoveTheirOwnership) {
  Scope target;
  target.run([this] { log_cleanup("replaced"); });
  {
    Scope source;
    source.run([this] { log_cleanup("moved"); });
    target = std::move(source);
  }
  EXPECT_EQ(log, Strings{"replaced"});
  target.dispose();
  EXPECT_EQ(log, (Strings{"replaced", "moved"}));
}

TEST_F(Scopes, RunUntracked) {
  record([this] { return Scope().run([this] { return count(); }); });
  count.set(1);
  EXPECT_EQ(seen, Ints{0});
}

TEST_F(Scopes, FreeValuesAndCaptures) {
  const Metrics before = metrics();
  const auto use_everything = [] {
    Scope().run([] {
      const auto text = signal(std::string(100, 'a'));
      const auto longer = memo([=, tail = std::string(100, 'b')] { return text() + tail; });
      provide(Ints(100), [=] { effect([=, is = selector(longer)] { is(text()); }); });
      on_cleanup(std::string(100, 'c'), [held = Ints(100)] {});
      text.set(std::string(200, 'd'));
    });
  };
  EXPECT_EQ(retained_by(use_everything), 0);
  EXPECT_EQ((metrics() - before)[Metric::scopes_created], 1);
  EXPECT_EQ((metrics() - before)[Metric::scopes_disposed], 1);
}

TEST_F(Cleanups, RunBeforeTheNextRunOfAnEffectOrAMemo) {
  const auto derived = memo([this] { return log_cleanup("memo"), count(); });
  effect([=, this] { log_cleanup("effect"), log.push_back(std::to_string(derived())); });
  count.set(1);
  EXPECT_EQ(log, (Strings{"0", "memo", "effect", "1"}));
}

TEST_F(Cleanups, ReadOlderSiblingsWithoutSubscribing) {
  const auto trigger = signal(0);
  effect([=, this] {
    on_cleanup([this, older = signal(trigger())] { seen.push_back(older() + count()); });
  });
  trigger.set(1);
  count.set(10);
  EXPECT_EQ(seen, Ints{0});
}

TEST_F(Cleanups, TheirWritesWakeOnlyThoseWhoSurvive) {
  record(count);
  Scope().run([this] {
    record([this] { return -count(); });
    on_cleanup([this] { count.set(1); });
  });
  EXPECT_EQ(seen, (Ints{0, 0, 1}));
}

TEST_F(Cleanups, ANamedOneIsReported) {
  static std::string reported;
  const detail::Restore observing(
      detail::named_cleanup_observer, +[](std::string_view name) { reported = name; });
  Scope().run([this] { on_cleanup(std::string("timer"), [this] { log.emplace_back("ran"); }); });
  EXPECT_EQ(reported, "timer");
  EXPECT_EQ(log, Strings{"ran"});
}

TEST_F(Cleanups, WhatTheyOrADestructorMakeEndsWithTheScope) {
  Signal<int> made;
  Scope().run([&] {
    signal(std::shared_ptr<void>(nullptr, [&](void*) { made = signal(1); }));
    effect([this] { on_cleanup([this] { log_cleanup("late"); }); });
  });
  EXPECT_EQ(log, Strings{"late"});
  EXPECT_EQ(error_of(made), "disposed");
}

TEST_F(Disposal, FromInsideAnEffectWaitsUntilItReturns) {
  Scope scope;
  scope.run([&] {
    log_cleanup("cleanup");
    effect([&, word = signal("still here")] {
      if (count() == 0) return;
      scope.dispose();
      log.push_back(word());
    });
    record(count);
  });
  count.set(1);
  EXPECT_EQ(log, (Strings{"still here", "cleanup"}));
  EXPECT_EQ(seen, Ints{0});
}

TEST_F(Disposal, ByDestroyingTheRunningScopeWaitsToo) {
  std::optional<Scope> scope(std::in_place);
  const auto derived = scope->run([&] {
    return memo([&, own = signal(7)] { return count() == 1 ? (scope.reset(), own()) : 0; });
  });
  record(derived);
  count.set(1);
  EXPECT_EQ(seen, (Ints{0, 7}));
  EXPECT_FALSE(derived.alive());
}

TEST_F(Disposal, FromInsideRunWaitsAndKeepsTheContext) {
  const Scope scope = provide(7, [] { return Scope(); });
  scope.run([&] {
    scope.dispose();
    log_cleanup("cleanup");
    log.push_back(std::to_string(use_context<int>()));
  });
  EXPECT_EQ(log, (Strings{"7", "cleanup"}));
}

TEST_F(Disposal, FromInsideAnUpdateKeepsTheValueUntilItReturns) {
  std::optional<Scope> scope(std::in_place);
  const auto pair = scope->run([] { return store(std::pair(1, std::make_shared<int>())); });
  const std::weak_ptr held = pair().second;
  pair[&std::pair<int, std::shared_ptr<int>>::first].update([&](int&) {
    scope.reset();
    EXPECT_FALSE(held.expired());
  });
  EXPECT_TRUE(held.expired());
}

TEST_F(Disposal, FromInsideACleanupReachesAnOuterScope) {
  Scope outer;
  const Scope inner = outer.run([this] { return log_cleanup("outer"), Scope(); });
  inner.run([&] {
    log_cleanup("inner");
    on_cleanup([&] { inner.dispose(), outer.dispose(); });
  });
  inner.dispose();
  EXPECT_EQ(log, (Strings{"inner", "outer"}));
}

TEST_F(Disposal, StopsAnEffectThatIsAlreadyQueued) {
  Scope scope;
  scope.run([this] { record(count); });
  batch([&] { count.set(1), scope.dispose(); });
  EXPECT_EQ(seen, Ints{0});
}

TEST_F(Disposal, OfASourceLeavesItsReadersWorking) {
  Scope scope;
  const auto brief = scope.run([] { return signal(10); });
  record([=, this] { return count() + (brief.alive() ? brief() : 0); });
  scope.dispose();
  count.set(1);
  EXPECT_EQ(seen, (Ints{10, 1}));
}

TEST_F(Context, TheNearestOfItsTypeWinsOnEveryRun) {
  provide(1, [this] {
    provide(2, [this] {
      provide(0.5, [this] { record([this] { return use_context<int>() + count(); }); });
    });
    seen.push_back(use_context<const int>());
  });
  count.set(10);
  EXPECT_EQ(seen, (Ints{2, 1, 12}));
  EXPECT_EQ(find_context<int>(), nullptr);
}

TEST_F(Context, AMemoSeesThatOfWhereItWasMade) {
  const auto word = provide("made", [] { return memo([] { return use_context<std::string>(); }); });
  EXPECT_EQ(provide("read", word), "made");
}

}  // namespace
}  // namespace weft::testing
