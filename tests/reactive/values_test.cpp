// Signals, stores, notifiers and props.

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <variant>

#include "support.hpp"

namespace weft::testing {
namespace {

using Signals = Graph;
using Props = Graph;

static_assert(sizeof(Signal<std::string>) == 8 && sizeof(Memo<int>) == 8 && sizeof(Notifier) == 8 &&
              sizeof(Selector<int>) == 8 && sizeof(Prop<int>) == 8);
static_assert(!std::convertible_to<Signal<int>, int> && !std::convertible_to<Signal<bool>, bool>);
static_assert(std::same_as<decltype(signal("")), Signal<std::string>>);

TEST_F(Signals, AnEqualWriteWakesNobody) {
  const auto count = signal(1);
  record(count);
  for (const int value : {1, 2, 2, 3}) count.set(value);
  EXPECT_EQ(seen, (Ints{1, 2, 3}));
}

TEST_F(Signals, AnUpdateEditsInPlaceAndAlwaysCounts) {
  const auto count = signal(1);
  record(count);
  count.update([](int& n) { ++n; });
  count.update([](auto&) {});
  EXPECT_EQ(seen, (Ints{1, 2, 2}));
}

TEST_F(Signals, WritesInsideAnUpdateWaitForItsEnd) {
  const auto a = signal(0);
  const auto b = signal(0);
  record([=] { return a() + b(); });
  a.update([=](int& n) {
    b.set(10);
    ++n;
  });
  EXPECT_EQ(seen, (Ints{0, 11}));
}

TEST_F(Signals, PeekDoesNotSubscribe) {
  const auto count = signal(1);
  const auto twice = memo([=] { return count() * 2; });
  record([=] { return count.peek() + twice.peek(); });
  count.set(2);
  EXPECT_EQ(seen, Ints{3});
  EXPECT_EQ(twice.peek(), 4);
}

TEST_F(Signals, ANanThatStaysNanIsNoChange) {
  const auto number = signal(std::nan(""));
  record([=] { return std::isnan(number()); });
  number.set(std::nan(""));
  number.set(1);
  EXPECT_EQ(seen, (Ints{1, 0}));
}

TEST_F(Signals, ValuesThatCannotBeComparedAlwaysChange) {
  struct Opaque {};
  const auto nested = signal(std::vector<std::pair<int, std::variant<int, Opaque>>>());
  record([=] { return nested().empty(); });
  nested.set({});
  EXPECT_EQ(seen.size(), 2U);
}

struct Json : std::variant<int, std::vector<Json>> {};

TEST_F(Signals, ARecursiveTypeIsCompared) {
  const auto json = signal(Json{1});
  record([=] { return std::get<int>(json()); });
  json.set({1});
  json.set({2});
  EXPECT_EQ(seen, (Ints{1, 2}));
}

TEST_F(Signals, HoldMoveOnlyValuesThatNeverMove) {
  const auto box = signal(std::make_unique<int>(1));
  const auto* address = &box();
  for (int i = 0; i < 5000; ++i) signal(i);
  box.set(std::make_unique<int>(2));
  EXPECT_EQ(&box(), address);
  EXPECT_EQ(*box(), 2);
}

TEST_F(Signals, AReplacedValueEndsAfterTheNewOneIsWhole) {
  struct Page {
    Scope scope;
    int number;
  };
  const auto page = signal(Page{Scope(), 1});
  record([=] { return page().number; });
  page.set({Scope(), 2});
  EXPECT_EQ(seen, (Ints{1, 2}));
}

TEST_F(Signals, ANotifierBringsInOutsideState) {
  const Notifier changed = notifier();
  int outside = 1;
  record([&, changed] { return changed.track(), outside; });
  outside = 2;
  changed.notify();
  EXPECT_EQ(seen, (Ints{1, 2}));
}

struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
};

struct Shape {
  Point origin;
  std::string name;
  bool operator==(const Shape&) const = default;
};

class Stores : public Graph {
 protected:
  Stores() {
    const auto follow = [this](const char* label, auto source) {
      effect([=, this] { source(), log.emplace_back(label); });
    };
    follow("shape", shape);
    follow("name", shape[&Shape::name]);
    follow("origin", origin);
    follow("x", origin[&Point::x]);
    follow("y", origin[&Point::y]);
  }

  Strings woken_by(FunctionRef<void()> write) {
    log.clear();
    write();
    std::ranges::sort(log);
    return log;
  }

  Signal<Shape> shape = store<Shape>();
  Signal<Point> origin = shape[&Shape::origin];
};

TEST_F(Stores, AFieldWakesItsOwnReadersAndThoseOfWhatContainsIt) {
  EXPECT_EQ(woken_by([&] { origin[&Point::x].set(1); }), (Strings{"origin", "shape", "x"}));
  EXPECT_EQ(shape().origin.x, 1);
  EXPECT_EQ(woken_by([&] { origin[&Point::x].set(1); }), Strings{});
}

TEST_F(Stores, AWholeValueWakesOnlyTheFieldsThatDiffer) {
  EXPECT_EQ(woken_by([&] { shape.set({{0, 2}, ""}); }), (Strings{"origin", "shape", "y"}));
  EXPECT_EQ(woken_by([&] { shape.set({{0, 2}, "box"}); }), (Strings{"name", "shape"}));
}

TEST_F(Stores, AnUpdateWakesEveryFieldBeneathIt) {
  EXPECT_EQ(woken_by([&] { origin.update([](Point&) {}); }),
            (Strings{"origin", "shape", "x", "y"}));
}

TEST_F(Stores, AFieldIsMadeOnceAndLastsAsLongAsItsStore) {
  Scope owner;
  const auto point = owner.run([] { return store<Point>(); });
  const auto x = Scope().run([=] { return point[&Point::x]; });
  EXPECT_EQ(x.handle(), point[&Point::x].handle());
  owner.dispose();
  EXPECT_FALSE(x.alive());
}

TEST_F(Stores, AnInheritedMemberIsAField) {
  struct Named : Shape, Point {};
  const auto named = store<Named>();
  record(named[&Named::y]);
  named[static_cast<int Named::*>(&Point::y)].set(4);
  EXPECT_EQ(seen, (Ints{0, 4}));
}

TEST_F(Stores, MembersThatShareAnAddressAreDifferentFields) {
  struct Tagged {
    [[no_unique_address]] std::monostate tag;
    int number;
  };
  const auto tagged = store<Tagged>();
  tagged[&Tagged::tag]();
  record(tagged[&Tagged::number]);
  tagged.set({{}, 1});
  EXPECT_EQ(seen, (Ints{0, 1}));
}

TEST_F(Props, TakeAValueASignalAMemoOrALambda) {
  const auto count = signal(1);
  const auto small = signal<short>(4);
  const std::vector<Prop<int>> props{7, count, memo([=] { return -count(); }),
                                     [=] { return count() * 10; }, small};
  count.set(2);
  small.set(5);
  for (const Prop<int> prop : props) seen.push_back(prop());
  EXPECT_EQ(seen, (Ints{7, 2, -2, 20, 5}));
  EXPECT_EQ(props[1].handle(), count.handle());
}

TEST_F(Props, OwnTheirText) { EXPECT_EQ(Prop<std::string>("Ada")(), "Ada"); }

TEST_F(Props, CallALambdaThatWouldAlsoConvertToBool) {
  EXPECT_FALSE(Prop<bool>([] { return false; })());
}

}  // namespace
}  // namespace weft::testing
