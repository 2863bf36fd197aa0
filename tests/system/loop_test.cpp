#include <dlfcn.h>
#include <sched.h>

#include <atomic>
#include <latch>
#include <stdexcept>
#include <thread>

#include "app.hpp"

namespace weft::system {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::StartsWith;

TEST(Timers, FireWhenDueEarliestFirstThenInOrderOfStarting) {
  App app;
  std::string log;
  after(30, [&] { log += "c"; });
  after(10, [&] { log += "a"; });
  after(10, [&] { log += "b"; });
  after(31, [&] { log += "d"; });
  app.advance(9ms);
  EXPECT_EQ(log, "");
  app.advance(21ms);
  EXPECT_EQ(log, "abc");
}

TEST(Timers, OneCancelledByAnotherThatIsDueWithItNeverFires) {
  App app;
  std::string log;
  Timer second;
  after(1, [&] { second.cancel(); });
  second = after(2, [&] { log += "second"; });
  after(3, [&] { log += "third"; });
  app.advance(3ms);
  EXPECT_EQ(log, "third");
}

TEST(Timers, AnIntervalKeepsItsBeatAndSkipsThoseMissed) {
  App app;
  int ticks = 0;
  const Timer timer = every(100, [&] { ++ticks; });
  std::vector<int> counts;
  for (const auto step : {130ms, 69ms, 1ms, 1050ms, 49ms, 1ms}) {
    app.advance(step);
    counts.push_back(ticks);
  }
  EXPECT_THAT(counts, ElementsAre(1, 1, 2, 3, 3, 4));
  timer.cancel();
  app.advance(1h);
  EXPECT_EQ(ticks, 4);
}

TEST(Timers, TheSystemsClockWakesTheLoop) {
  NativePort native({.app = "notes"});
  const port::Connection connection(native);
  const Scope scope;
  std::string log;
  scope.run([&] {
    after(0, [&] { log += "a"; });
    after(2, [&] { log += "b"; });
    after(1e18, [&] { log += "never"; });
  });
  native.run_until([&] { return log.size() >= 2; });
  EXPECT_EQ(log, "ab");
}

TEST(Timers, NowIsInMillisecondsSince1970) {
  const App app;
  const std::int64_t before = std::time(nullptr);
  EXPECT_NEAR(now(), before * 1000, 86'400'000);
}

TEST(Loop, AnIdleAppIsNotWoken) {
  const Scratch scratch;
  const Variable home("XDG_DATA_HOME", scratch.path("data"));
  App app;
  const auto count = signal(0);
  persist("count", count);
  location();
  after(0, [] {}).cancel();
  after(24h, [] {});
  count.set(1);
  EXPECT_EQ(outcome(app.wait(files::write(scratch.path("a"), "text"))), "done");
  app.native.dispatch();
  EXPECT_FALSE(app.is_woken());

  go_back();
  EXPECT_TRUE(app.is_woken());
}

TEST(Loop, ATurnThatThrowsLosesNoOtherReply) {
  App app;
  bool fired = false;
  after(1, [] { throw std::runtime_error("broken"); });
  after(2, [&] { fired = true; });
  EXPECT_THROW(app.advance(2ms), std::runtime_error);
  EXPECT_FALSE(fired);
  app.native.run_until([&] { return fired; });
}

TEST(Loop, AnEndlessSequenceLetsTheHostHaveItsTurn) {
  App app;
  int rounds = 0;
  task("spin", [&]() -> Async<> {
    for (;; ++rounds) co_await delay(0);
  });
  app.native.dispatch();
  app.native.dispatch();
  EXPECT_EQ(rounds, 2);
}

TEST(Loop, NoThreadStartsAndLibcurlIsNotLoadedUntilNeeded) {
  const auto has_curl = [] { return dlopen("libcurl.so.4", RTLD_NOW | RTLD_NOLOAD) != nullptr; };
  const auto thread_count = [] { return names_in("/proc/self/task").size(); };
  const auto run = [&] {
    const Scratch scratch;
    const Variable home("XDG_DATA_HOME", scratch.path("data"));
    const std::size_t threads = thread_count();
    App app;
    persist("count", signal(0));
    navigate("/a");
    online();
    after(1, [] {});
    app.advance(1ms);
    EXPECT_EQ(thread_count(), threads);
    EXPECT_EQ(outcome(app.wait(files::list(scratch.path("")))), "done");
    EXPECT_GT(thread_count(), threads);
    EXPECT_FALSE(has_curl());
    EXPECT_THAT(outcome(app.wait(http::get("/relative"))), StartsWith("invalid-argument"));
    EXPECT_TRUE(has_curl());
  };
  // This style starts the program afresh, so no earlier test has loaded anything.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT((run(), std::_Exit(HasFailure())), testing::ExitedWithCode(0), "");
}

TEST(Page, HistoryMovesInALaterTurn) {
  App app;
  navigate("/a");
  navigate("/b?q=1");
  navigate("/c", History::replace);
  go_back();
  EXPECT_EQ(location().path, "/c");
  app.native.dispatch();
  app.native.dispatch();
  EXPECT_EQ(location().path, "/a");

  go_forward();
  go_forward();
  app.native.run_until([] { return location().path != "/a"; });
  EXPECT_EQ(location().address(), "/c");
  EXPECT_EQ(href_for("/a"), "/a");
}

TEST(Page, WhatNeedsAWindowIsUnavailable) {
  App app;
  EXPECT_EQ(outcome(app.wait(clipboard::read())),
            "unavailable: weft/clipboard/read needs a window or a page");
  EXPECT_THAT(outcome(app.wait(clipboard::write("a"))), StartsWith("unavailable"));
  EXPECT_THAT(outcome(app.wait(files::choose_file())), StartsWith("unavailable"));
  EXPECT_THAT(outcome(app.wait(detail::ask({port::script_call}))), StartsWith("unavailable"));
  EXPECT_TRUE(visible());
}

/// Gives this process a network of its own, which it may change.
bool enter_private_network() {
  const std::string user = concat("0 ", geteuid(), " 1");
  if (unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0) return false;
  return !(std::ofstream("/proc/self/uid_map") << user << std::flush).fail();
}

TEST(Page, OnlineFollowsTheLinks) {
  const auto ip = [](const std::string& arguments) {
    // NOLINTNEXTLINE(bugprone-command-processor): the words are this test's own.
    return std::system(("PATH=$PATH:/usr/sbin ip " + arguments).c_str()) == 0;
  };
  constexpr int cannot = 77;
  const std::string ending = in_child([&] {
    if (!enter_private_network() || !ip("link add near type veth peer name far"))
      std::_Exit(cannot);
    ASSERT_TRUE(ip("link set lo up") && ip("link set near up") && ip("link set far up"));
    App app;
    std::vector<bool> seen;
    effect([&] { seen.push_back(online()); });
    ASSERT_THAT(seen, ElementsAre(false));
    ASSERT_TRUE(ip("address add 192.0.2.1/24 dev near"));
    app.native.run_until(online);
    ASSERT_TRUE(ip("link set far down"));
    app.native.run_until([] { return !online(); });
    EXPECT_THAT(seen, ElementsAre(false, true, false));
  });
  if (ending == concat("exit ", cannot)) GTEST_SKIP() << "it needs a network namespace, and ip";
  EXPECT_EQ(ending, "exit 0");
}

/// How a test and its work meet.
struct Meeting {
  std::latch begun{1}, released{1};
  std::atomic<int> stopped = 0;
};
Meeting* meeting = nullptr;

Result<int> in_steps(Worker<int>& worker, int last) {
  worker.report_partial(7);
  worker.report_progress(0.5);
  meeting->released.wait();
  return last;
}

Result<int> flood(Worker<int>& worker, int count) {
  for (int value = 1; value <= count; ++value) worker.report_partial(value);
  meeting->begun.count_down();
  meeting->released.wait();
  return 0;
}

Result<int> until_stopped(Worker<int>& worker, bool announce) {
  if (announce) meeting->begun.count_down();
  while (!worker.stop.stop_requested()) std::this_thread::yield();
  ++meeting->stopped;
  return -1;
}

Result<int> halve(Worker<int>& /*worker*/, int number) {
  if (number < 0) throw std::domain_error("it is negative");
  if (number % 2 == 1) return std::unexpected(Failure{.detail = "it is odd"});
  return number / 2;
}

class Work : public testing::Test {
 protected:
  Meeting meeting_;
  detail::Restore<Meeting*> met_{meeting, &meeting_};
};

TEST_F(Work, ReportsProgressAndPartialResultsWhileTheAppGoesOn) {
  App app;
  const Task<int> job = app.start(in_background(in_steps, 42));
  app.native.run_until([&] { return job.progress() == 0.5; });
  EXPECT_EQ(job.value(), 7);
  EXPECT_EQ(app.wait(in_background(halve, 8)), 4);
  EXPECT_TRUE(job.loading());
  meeting->released.count_down();
  EXPECT_EQ(app.finish(job), 42);
}

TEST_F(Work, AFloodOfPartialResultsCostsOneTurn) {
  App app;
  const Task<int> job = app.start(in_background(flood, 1000));
  std::vector<int> seen;
  effect([&] { seen.push_back(job.value().value_or(0)); });
  meeting->begun.wait();
  app.native.dispatch();
  EXPECT_THAT(seen, ElementsAre(0, 1000));
  meeting->released.count_down();
}

TEST_F(Work, FailuresAndExceptionsAreValues) {
  App app;
  EXPECT_EQ(outcome(app.wait(in_background(halve, 3))), "rejected: it is odd");
  EXPECT_EQ(outcome(app.wait(in_background(halve, -2))),
            "rejected: the work threw: it is negative");
}

TEST_F(Work, MoreJobsThanThreadsAllFinish) {
  App app;
  std::vector<Task<int>> jobs(200);
  for (int index = 0; index < 200; ++index)
    jobs[index] = app.start(in_background(halve, 2 * index));
  for (int index = 0; index < 200; ++index) EXPECT_EQ(app.finish(jobs[index]), index);
}

TEST_F(Work, ANewStartStopsTheOldWhoseResultIsNeverSeen) {
  App app;
  const Task<int> job = app.start(in_background(until_stopped, true));
  meeting->begun.wait();
  job.start(in_background(halve, 10));
  while (meeting->stopped == 0) std::this_thread::yield();
  EXPECT_EQ(app.finish(job), 5);
  app.native.dispatch();
  EXPECT_EQ(job.value(), 5);
}

TEST_F(Work, QuittingStopsIt) {
  {
    App app;
    for (int index = 0; index < 50; ++index) app.start(in_background(until_stopped, index == 0));
    meeting->begun.wait();
  }
  EXPECT_GE(meeting->stopped, 1);
}

}  // namespace
}  // namespace weft::system
