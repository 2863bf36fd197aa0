#include <stdexcept>

#include "support.hpp"

namespace weft::testing {
namespace {

struct Colliding {
  int id;
  bool operator==(const Colliding&) const = default;
};

}  // namespace
}  // namespace weft::testing

template <>
struct std::hash<weft::testing::Colliding> {
  std::size_t operator()(weft::testing::Colliding /*key*/) const { return 0; }
};

namespace weft::testing {
namespace {

class Selectors : public Graph {
 protected:
  Signal<int> selected = signal(0);
};

TEST_F(Selectors, WakeOnlyTheOldAndTheNewOfTenThousand) {
  const Selector<int> is_selected = selector(selected);
  for (int id = 0; id < 10'000; ++id) record([=] { return is_selected(id) ? id : -id; });
  selected.set(7);
  seen.clear();
  selected.set(9000);
  EXPECT_EQ(seen, (Ints{-7, 9000}));
  EXPECT_TRUE(is_selected(9000));
}

TEST_F(Selectors, TellApartKeysWithOneHash) {
  const auto key = signal(Colliding{1});
  record([is_selected = selector(key)] { return is_selected({2}); });
  key.set({2});
  EXPECT_EQ(seen, (Ints{0, 1}));
}

TEST_F(Selectors, AMemoThatAsksIsFreshAfterEachWriteOfABatch) {
  const auto is_one = memo([is_selected = selector(selected)] { return is_selected(1); });
  batch([&] {
    for (int i = 0; i < 5000; ++i) {
      selected.set(i % 2);
      ASSERT_EQ(is_one(), i % 2 == 1);
    }
  });
}

TEST_F(Selectors, TwoCanFollowOneMemo) {
  const auto inner = memo([this] { return selected(); });
  const auto outer = memo([=, this] { return selected() + inner(); });
  record([a = selector(outer), b = selector(outer)] { return a(2) && b(2); });
  selected.set(1);
  EXPECT_EQ(seen, (Ints{0, 1}));
}

TEST_F(Selectors, OneThatDependsOnAnotherRunsAfterIt) {
  const auto bonus = signal(0);
  const auto first = selector(memo([this] { return selected(); }));
  const auto is_one = memo([=] { return first(1); });
  selector(memo([=, this] { return seen.emplace_back(bonus() + is_one()); }));
  batch([&] { bonus.set(10), selected.set(1); });
  EXPECT_EQ(seen, (Ints{0, 11}));
}

TEST_F(Selectors, WaitForTheOwnerThatGuardsThem) {
  const auto positive = memo([this] { return selected() >= 0; });
  effect([=, this] {
    if (positive()) selector(memo([this] { return seen.emplace_back(selected()); }));
  });
  selected.set(1);
  selected.set(-1);
  EXPECT_EQ(seen, (Ints{0, 1}));
}

TEST_F(Selectors, AreUpToDateForTheMemosThatTheirOwnerReads) {
  effect([this] {
    const auto is_selected = selector(memo([this] { return selected(); }));
    const auto is_one = memo([=] { return is_selected(1); });
    memo([=, this] { return seen.emplace_back(selected() * 10 + is_one()), 0; })();
  });
  selected.set(1);
  EXPECT_EQ(seen, (Ints{0, 11}));
}

TEST_F(Selectors, AnAskerThatThrewStillWakes) {
  record([is_selected = selector(selected)] {
    if (is_selected(1)) throw std::runtime_error("one");
    return 0;
  });
  EXPECT_EQ(thrown_by([&] { selected.set(1); }), "one");
  selected.set(2);
  EXPECT_EQ(seen, (Ints{0, 0}));
}

TEST_F(Selectors, PassAFailureToThoseWhoAskAndToNobodyElse) {
  const auto is_selected = selector(memo([this] {
    if (selected() == 1) throw std::runtime_error("one");
    return selected();
  }));
  effect([=, this] { log.push_back(thrown_by([=] { is_selected(5); })); });
  record(selected);
  selected.set(1);
  selected.set(2);
  EXPECT_EQ(log, (Strings{"nothing", "one", "nothing"}));
  EXPECT_EQ(seen, (Ints{0, 1, 2}));
}

TEST_F(Selectors, MayOutliveTheirSource) {
  Scope scope;
  const auto brief = scope.run([] { return signal(0); });
  const auto is_selected = selector(brief);
  record(selected);
  batch([&] { brief.set(1), scope.dispose(), selected.set(1); });
  EXPECT_EQ(seen, (Ints{0, 1}));
  EXPECT_EQ(error_of([=] { is_selected(1); }), "disposed");
}

TEST_F(Selectors, MayEndBeforeThoseWhoAsk) {
  Scope scope;
  const auto is_selected = scope.run([this] { return selector(selected); });
  record([=] { return is_selected(1); });
  scope.dispose();
  selected.set(1);
  EXPECT_EQ(seen, Ints{0});
  EXPECT_EQ(error_of([=] { is_selected(1); }), "disposed");
}

}  // namespace
}  // namespace weft::testing
