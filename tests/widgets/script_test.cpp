// The app's side of calls and guests. tests/web/services has them in a real page.

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <weft/services/script.hpp>
#include <weft/widgets/guest.hpp>

#include "view/rig.hpp"

namespace weft::test {
namespace {

using testing::ElementsAre;

/// As a host that has no JavaScript. It notes what it is asked.
class ScriptTest : public ViewTest, port::Port {
 protected:
  void refuse_all() {
    for (const port::RequestId id : std::exchange(open_, {})) port::deliver(id, refusal());
  }

  Log asked;

 private:
  static port::Reply refusal() { return port::failed({Failure::Kind::unavailable, "no page"}); }

  void start(port::RequestId id, const port::Request& request) override {
    open_.push_back(id);
    call(request);
  }
  void cancel(port::RequestId /*id*/) noexcept override { asked.emplace_back("cancel"); }
  port::Reply call(const port::Request& request) override {
    asked.push_back(concat(request.operation, ' ', request.fields.back()));
    return refusal();
  }

  std::vector<port::RequestId> open_;
  port::Connection connection_{*this};
};

TEST_F(ScriptTest, ACallSendsItsArgumentsAsAnArrayAndIsUnavailableOffTheWeb) {
  const auto typed = task<int>("typed");
  const auto plain = task("plain");
  typed.start(js::call<int>("add", 1, "two", std::vector{true}));
  plain.start(js::call("ring"));
  EXPECT_THAT(asked, ElementsAre(R"(weft/script/call [1,"two",[true]])", "weft/script/call []"));

  refuse_all();
  const Failure unavailable{Failure::Kind::unavailable, "no page"};
  EXPECT_EQ(typed.failure(), unavailable);
  EXPECT_EQ(plain.failure(), unavailable);
}

TEST_F(ScriptTest, AGuestIsToldOnlyOfChangesToItsJson) {
  const auto level = signal(10);
  Page page([=] { return js::guest(html::div(), "gauge", [=] { return level() / 10; }); });
  level.set(11);
  level.set(20);
  page.unmount();
  EXPECT_THAT(asked, ElementsAre("weft/guest/attach 1", "weft/guest/update 2", "cancel"));
}

TEST_F(ScriptTest, OffTheWebAGuestsElementStaysAndNothingExposedIsCalled) {
  int calls = 0;
  const Page page(
      [&] {
        js::expose("count", [&] { ++calls; });
        return js::guest(html::div("No chart"), "chart", 1);
      },
      {.portable_only = true});
  refuse_all();
  EXPECT_EQ(page.text(), "No chart");
  EXPECT_EQ(calls, 0);
  EXPECT_THAT(take_warnings(), ElementsAre());
}

}  // namespace
}  // namespace weft::test
