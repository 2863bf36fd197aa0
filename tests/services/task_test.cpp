#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include <weft/services.hpp>

#include "reactive/support.hpp"

namespace weft::testing {
namespace {

using Kind = Failure::Kind;
using port::Reply;

/// A port whose requests the test answers, by their number from zero.
class Tasks : public Graph, port::Port {
 protected:
  void answer(std::size_t request, const std::string& text) {
    port::deliver(ids_.at(request), {.fields = {text}});
  }
  void tell(std::size_t request, std::vector<std::string> fields = {}) {
    port::deliver(ids_.at(request), {.kind = Reply::Kind::more, .fields = std::move(fields)});
  }
  void refuse(std::size_t request, Kind kind) {
    port::deliver(ids_.at(request), port::failed({kind, "no"}));
  }

  static Async<std::string> request() { return clipboard::read(); }

 private:
  void start(port::RequestId id, const port::Request& asked) override {
    const auto metering = metered(Metering::off);
    ids_.push_back(id);
    log.push_back(concat("start ", asked.task));
  }
  void cancel(port::RequestId /*id*/) noexcept override {
    const auto metering = metered(Metering::off);
    log.emplace_back("cancel");
  }
  Reply call(const port::Request& /*request*/) override {
    return port::failed({Kind::unavailable});
  }

  std::vector<port::RequestId> ids_;
  port::Connection connection_{*this};
};

std::int64_t stale_results() { return metrics()[Metric::stale_task_results_ignored]; }

TEST_F(Tasks, GoFromIdleThroughLoadingToDoneOrFailed) {
  const auto load = task<std::string>("load");
  record([=] { return static_cast<int>(load.state()); });
  load.start(request());
  answer(0, "a");
  load.start(request());
  EXPECT_EQ(load.value(), "a") << "the last value stays while the next loads";
  refuse(1, Kind::io);
  EXPECT_EQ(seen, (Ints{0, 1, 2, 1, 3}));
  EXPECT_EQ(load.value(), std::nullopt);
  EXPECT_EQ(load.failure(), (Failure{Kind::io, "no"}));
}

TEST_F(Tasks, TheLatestRequestWinsHoweverLateTheOldOneEnds) {
  const auto query = signal(0);
  const auto search = task("search", [=] { return query(), request(); });
  query.set(1);
  const std::int64_t before = stale_results();
  answer(1, "new");
  answer(0, "old");
  EXPECT_EQ(search.value(), "new");
  EXPECT_EQ(stale_results() - before, 1);
  EXPECT_EQ(log, (Strings{"start search", "cancel", "start search"}));
}

TEST_F(Tasks, FollowOnlyWhatTheyReadBeforeWaiting) {
  const auto early = signal(0), late = signal(0);
  const auto sum = task("sum", [=]() -> Async<int> {
    const int first = early();
    co_await request();
    co_return first + late();
  });
  answer(0, "");
  late.set(1);
  EXPECT_TRUE(sum.done());
  early.set(2);
  sum.reload();
  answer(2, "");
  EXPECT_EQ(sum.value(), 3);
}

TEST_F(Tasks, DisposalCancelsAndDestroysTheCoroutinesLocals) {
  const auto token = std::make_shared<int>();
  Scope scope;
  scope.run([&] {
    task("t", [token]() -> Async<> {
      const auto local = token;  // NOLINT(performance-unnecessary-copy-initialization)
      co_await request();
      ADD_FAILURE() << "resumed after disposal";
    });
  });
  scope.dispose();
  answer(0, "");
  EXPECT_EQ(token.use_count(), 1);
  EXPECT_EQ(log, (Strings{"start t", "cancel"}));
}

TEST_F(Tasks, ACoroutineMayEndItsOwnScopeOrRestartItsOwnTask) {
  Scope scope;
  const auto again = task<int>("again");
  scope.run([&] {
    task("end", [&]() -> Async<> {
      co_await request();
      scope.dispose();
      co_await request();
      ADD_FAILURE() << "resumed after disposal";
    });
  });
  again.start([=]() -> Async<int> {
    co_await request();
    again.start([]() -> Async<int> { co_return 2; });
    co_return 1;
  });
  answer(0, "");
  answer(1, "");
  EXPECT_EQ(again.value(), 2);
  EXPECT_EQ(log, (Strings{"start end", "start again", "start end", "cancel"}));
}

TEST_F(Tasks, AFailureEndsEachCallerUpToAnAttempt) {
  const auto load = task("load", [&]() -> Async<std::string> {
    const auto inner = [&]() -> Async<int> {
      co_await request();
      log.emplace_back("went on");
      co_return 1;
    };
    const Result<int> caught = co_await attempt(inner());
    co_return caught.error().message();
  });
  refuse(0, Kind::not_found);
  EXPECT_EQ(load.value(), "not-found: no");
  EXPECT_EQ(log, Strings{"start load"});
}

TEST_F(Tasks, CancellingOrDismissingLeavesThemIdle) {
  const auto load = task<std::string>("load");
  load.start(request());
  load.cancel();
  EXPECT_EQ(load.state(), TaskState::idle);
  load.start(request());
  refuse(1, Kind::canceled);
  EXPECT_EQ(load.state(), TaskState::idle);
}

TEST_F(Tasks, ShowProgressAndPartialResults) {
  const auto count = task("count", []() -> Async<int> {
    report_progress(0.25);
    report_partial(1);
    co_await request();
    co_return 4;
  });
  EXPECT_TRUE(count.loading());
  EXPECT_EQ(std::pair(count.progress(), count.value()), std::pair(0.25, std::optional(1)));
  answer(0, "");
  EXPECT_EQ(std::pair(count.progress(), count.value()), std::pair(1.0, std::optional(4)));
}

TEST_F(Tasks, WarnOfCallsThatCanDoNothing) {
  const auto load = task<std::string>("load");
  load.start([]() -> Async<std::string> {
    report_partial("half");
    report_partial(1);
    co_return co_await request();
  });
  load.reload();
  EXPECT_EQ(load.value(), "half");
  const Strings warnings = take_warnings();
  ASSERT_EQ(warnings.size(), 2);
  EXPECT_TRUE(warnings[0].starts_with("wrong-partial: the task load"));
  EXPECT_TRUE(warnings[1].starts_with("nothing-to-reload: the task load"));
}

struct Doubler {
  int number;
  Async<int> twice(this Doubler self) { co_return 2 * self.number; }
};

TEST_F(Tasks, AMemberCanBeACoroutineOnACopy) {
  EXPECT_EQ(task("t", [] { return Doubler{2}.twice(); }).value(), 4);
}

Async<int> one() { co_return 1; }

TEST_F(Tasks, ALongSequenceTakesNoStack) {
  const auto total = task("total", []() -> Async<int> {
    int sum = 0;
    while (sum < 200'000) sum += co_await one();
    co_return sum;
  });
  EXPECT_EQ(total.value(), 200'000);
}

TEST_F(Tasks, AnExceptionFailsTheTaskAndGoesOn) {
  const auto load = task("load", []() -> Async<> {
    co_await request();
    throw std::runtime_error("oops");
  });
  EXPECT_EQ(thrown_by([&] { answer(0, ""); }), "oops");
  EXPECT_TRUE(load.failed());
}

TEST_F(Tasks, RefuseCapturesThatWouldDangle) {
  const auto load = task<int>("load");
  const auto add = [number = 1]() -> Async<int> { co_return number + 1; };
  EXPECT_EQ(error_of([&] { load.start(add()); }), "dangling-captures");
  EXPECT_EQ(error_of([&] { load.start([=] { return decltype(add)(add)(); }); }),
            "dangling-captures");
  load.start(add);
  EXPECT_EQ(load.value(), 2);
}

TEST_F(Tasks, RefuseWorkThatHasBeenUsed) {
  const auto load = task<int>("load");
  Async<int> work = one();
  load.start(std::move(work));
  // NOLINTNEXTLINE(bugprone-use-after-move)
  EXPECT_EQ(error_of([&] { load.start(std::move(work)); }), "async-reused");
}

TEST_F(Tasks, ACloseGuardWatchesOnlyWhileActiveAndWhatItStartsOutlastsThat) {
  const auto active = signal(false);
  guard_close(active, [] { after(10, [] {}); });
  EXPECT_EQ(log, Strings{});
  active.set(true);
  tell(0);
  active.set(false);
  EXPECT_EQ(log, (Strings{"start ", "start ", "cancel"}));
}

TEST_F(Tasks, ADropIsHeardButAHostsRefusalToWatchIsNot) {
  guard_close(true, [this] { seen.push_back(0); });
  files::on_drop([this](const auto& paths) { seen.push_back(static_cast<int>(paths.size())); });
  tell(1, {"/a", "/b", "/c"});
  refuse(0, Kind::unavailable);
  refuse(1, Kind::unavailable);
  EXPECT_EQ(seen, Ints{3});
}

TEST_F(Tasks, RetainNothingOnceDisposed) {
  const auto run = [] {
    Scope scope;
    scope.run([] {
      task("a", [] { return http::get("/a"); });
      debounced(signal(1), 10);
      every(10, [] {});
    });
  };
  EXPECT_EQ(retained_by(run), 0);
}

}  // namespace
}  // namespace weft::testing
