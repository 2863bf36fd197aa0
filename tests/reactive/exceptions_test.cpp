#include <optional>
#include <stdexcept>

#include "support.hpp"

namespace weft::testing {
namespace {

[[noreturn]] void raise(const std::string& text) { throw std::runtime_error(text); }

class Exceptions : public Graph {
 protected:
  /// The count, unless it is negative.
  int checked() const {
    if (count() < 0) raise("negative");
    return count();
  }

  /// Records each value of `source`, and -1 for each failure.
  void record_catching(Readable<int> source) {
    record([=] {
      try {
        return source();
      } catch (const std::exception&) {
        return -1;
      }
    });
  }

  Signal<int> count = signal(0);
  Memo<int> fallible = memo([this] { return log.emplace_back("run"), checked(); });
};

TEST_F(Exceptions, AMemoThrowsToItsReaderAndIsRetriedByTheNextRead) {
  count.set(-1);
  EXPECT_EQ(thrown_by(fallible), "negative");
  EXPECT_EQ(thrown_by(fallible), "negative");
  count.set(1);
  EXPECT_EQ(fallible(), 1);
  EXPECT_EQ(log.size(), 3U);
}

TEST_F(Exceptions, AReaderThatCaughtOneSeesTheOldValueComeBack) {
  record_catching(memo([this] { return fallible(); }));
  count.set(-1);
  count.set(0);
  EXPECT_EQ(seen, (Ints{0, -1, 0}));
  EXPECT_EQ(log.size(), 3U);
}

TEST_F(Exceptions, AReaderThatCaughtOneWakesWhenAnothersRetrySucceeds) {
  bool offline = true;
  const auto fetched = memo([&] { return offline ? (raise("offline"), 0) : 1; });
  record_catching(fetched);
  offline = false;
  EXPECT_EQ(fetched(), 1);
  EXPECT_EQ(seen, (Ints{-1, 1}));
}

TEST_F(Exceptions, AChainLongerThanTheNestingLimitRecovers) {
  Memo<int> last = fallible;
  for (int i = 0; i < 1500; ++i) (last = memo([last] { return last() + 1; }))();
  count.set(-1);
  EXPECT_EQ(thrown_by(last), "negative");
  EXPECT_EQ(thrown_by(last), "negative");
  count.set(1);
  EXPECT_EQ(last(), 1501);
}

TEST_F(Exceptions, ANewMemoDoesNotInheritTheFailureOfTheOneItReplaces) {
  const auto rerun_after_failure = [this] {
    Scope().run([this] {
      record([this] {
        const bool safe = count.peek() < 0;
        return memo([=, this] { return safe ? 7 : checked(); })();
      });
      count.set(-1);
    });
  };
  seen.reserve(2);
  EXPECT_EQ(retained_by(rerun_after_failure), 0);
  EXPECT_EQ(seen, (Ints{0, 7}));
}

TEST_F(Exceptions, AFailedRunStillGuardsTheMemosThatItDidNotReach) {
  const auto chosen = signal(std::optional(1));
  const auto present = memo([=] { return chosen().has_value(); });
  const auto value = memo([=, this] { return seen.emplace_back(chosen().value_or(-1)); });
  effect([=] { present() ? void(value()) : raise("empty"); });
  EXPECT_EQ(thrown_by([=] { chosen.set({}); }), "empty");
  EXPECT_EQ(thrown_by([=] { chosen.update([](auto&) {}); }), "empty");
  EXPECT_EQ(seen, Ints{1});
}

TEST_F(Exceptions, AnEffectWhoseFirstRunFailsIsDisposed) {
  count.set(-1);
  const auto make = [this] {
    effect([this] { on_cleanup([this] { log.emplace_back("undone"); }), checked(); });
  };
  EXPECT_EQ(thrown_by(make), "negative");
  count.set(1);
  EXPECT_EQ(log, Strings{"undone"});
}

TEST_F(Exceptions, AFailedEffectStopsNoOtherAndRunsAgainAfterTheNextChange) {
  record([this] { return checked(); });
  effect([this] { count() < 0 ? raise("second") : void(); });
  record([this] { return count() * 10; });
  EXPECT_EQ(thrown_by([this] { count.set(-1); }), "negative");
  EXPECT_EQ(take_warnings(), Strings{"effect-failed: second"});
  flush();
  count.set(1);
  EXPECT_EQ(seen, (Ints{0, 0, -10, 1, 10}));
}

TEST_F(Exceptions, AFailedCleanupWarnsAndTheRestRun) {
  Scope().run([this] {
    on_cleanup([this] { log.emplace_back("ran"); });
    on_cleanup([] { raise("oops"); });
    on_cleanup([] { throw 1; });
  });
  EXPECT_EQ(log, Strings{"ran"});
  EXPECT_EQ(take_warnings(),
            (Strings{"cleanup-failed: an exception of unknown type", "cleanup-failed: oops"}));
}

TEST_F(Exceptions, WritesMadeBeforeOneStandAndAreFlushed) {
  record(count);
  EXPECT_EQ(thrown_by([this] { batch([this] { count.set(1), raise("batch"); }); }), "batch");
  EXPECT_EQ(thrown_by([this] { count.update([](int& n) { ++n, raise("edit"); }); }), "edit");
  EXPECT_EQ(thrown_by([this] { effect([this] { count.set(3), raise("first"); }); }), "first");
  EXPECT_EQ(thrown_by(memo([this] { return count.set(4), raise("memo"), 0; })), "memo");
  EXPECT_EQ(seen, (Ints{0, 1, 2, 3, 4}));
}

TEST_F(Exceptions, ABatchsOwnFailureWinsOverItsEffects) {
  record([this] { return checked(); });
  EXPECT_EQ(thrown_by([this] { batch([this] { count.set(-1), raise("batch"); }); }), "batch");
  EXPECT_EQ(take_warnings(), Strings{"turn-failed: negative"});
}

TEST_F(Exceptions, AFailedBindingHoldsBackEffectsUntilAFlushSucceeds) {
  bool broken = false;
  record(count);
  detail::start(detail::make_reaction(detail::Kind::binding, [&] {
    if (count() == 1 && broken) raise("binding");
    log.emplace_back("bound");
  }));
  broken = true;
  EXPECT_EQ(thrown_by([this] { count.set(1); }), "binding");
  EXPECT_EQ(thrown_by(flush), "binding");
  EXPECT_EQ(seen, Ints{0});
  broken = false;
  flush();
  EXPECT_EQ(seen, (Ints{0, 1}));
  EXPECT_EQ(log.size(), 2U);
}

/// Builds a graph and changes it, with one allocation failing. Says whether it came to that one.
bool survives_failed_allocation(std::uint64_t ordinal) {
  using Pair = std::pair<int, std::string>;
  const Scope scope;
  const auto state = scope.run([] { return store<Pair>(); });
  std::optional<int> shown;
  meter.fail_at = meter.allocations + ordinal;
  try {
    scope.run([&] {
      const auto number = state[&Pair::first];
      const auto text = memo([=] { return std::string(number() + 20, 'a'); });
      const auto is_two = provide(Ints(9), [=] { return selector(number); });
      effect([&, text, is_two] {
        on_cleanup("a name too long to be held in place", [] {});
        effect([=, own = signal(text())] { is_two(2), own(); });
        shown = static_cast<int>(text().size());
      });
      number.set(1);
      batch([=] { number.set(2), state[&Pair::second].set(text()); });
    });
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): the checks follow.
  }
  const bool reached = meter.allocations >= std::exchange(meter.fail_at, 0);
  const bool was_built = shown.has_value();
  state.set({5, ""});
  EXPECT_EQ(shown, was_built ? std::optional(25) : std::nullopt) << "allocation " << ordinal;
  return reached;
}

TEST_F(Exceptions, EachAllocationCanFailInTurnWithNothingLeakedOrLeftStale) {
  std::uint64_t ordinal = 0;
  for (bool reached = true; reached;) {
    EXPECT_EQ(retained_by([&] { reached = survives_failed_allocation(++ordinal); }), 0) << ordinal;
  }
  EXPECT_GT(ordinal, 30U);
}

}  // namespace
}  // namespace weft::testing
