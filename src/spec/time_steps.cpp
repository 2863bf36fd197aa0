#include <algorithm>

#include <weft/base/format.hpp>

#include "mismatch.hpp"
#include "world.hpp"

namespace weft::spec {
namespace {

using Timer = FakeClock::Timer;

void fire(FakePort& world, Driver& driver, Timer timer) {
  driver.deliver(timer.id, {timer.period == 0 ? port::Reply::Kind::done : port::Reply::Kind::more});
  deliver_news(world.browser, driver);
}

void make_frame(FakePort& world, Driver& driver, bool finish) {
  for (const port::RequestId id : world.clock.take_frames()) {
    driver.deliver(id, {.fields = {concat(world.clock.now() * 1000), concat(finish)}});
  }
  deliver_news(world.browser, driver);
}

/// Returns whether any timer fired. An endless animation gets only the frame at the end, so that a
/// long wait costs no more than a short one.
bool advance(FakePort& world, Driver& driver, std::uint64_t wait) {
  constexpr int most_firings = 1'000'000;
  const std::uint64_t limit = world.clock.now() + wait;
  int firings = 0;
  for (;; ++firings) {
    if (firings > most_firings) throw Mismatch("timers fired a million times in one step", {});
    const std::uint64_t stop = std::min(limit, world.clock.frame_due().value_or(limit));
    if (const std::optional<Timer> timer = world.clock.run_until(stop)) {
      fire(world, driver, *timer);
      continue;
    }
    if (wait > 0) make_frame(world, driver, false);
    if (stop == limit) return firings > 0;
  }
}

/// Returns whether any was running that has an end.
bool finish_running(FakePort& world, Driver& driver) {
  if (!world.clock.frame_due()) return false;
  make_frame(world, driver, true);
  return true;
}

/// Returns whether there was any.
bool run_work(FakePort& world, Driver& driver) {
  const std::optional<HeldRequest> work = world.requests.take_any({port::work_run});
  if (!work) return false;
  driver.run_work(work->id,
                  std::vector<std::string_view>(work->fields.begin(), work->fields.end()));
  deliver_news(world.browser, driver);
  return true;
}

void settle(FakePort& world, Driver& driver) {
  constexpr int most_rounds = 10'000;
  for (int round = 0; round < most_rounds; ++round) {
    driver.finish_animations();
    if (finish_running(world, driver)) continue;
    if (!run_work(world, driver) && !advance(world, driver, 0)) return;
  }
  throw Mismatch("the app is still starting more work after 10,000 rounds", {});
}

Evidence other_intervals(const FakeClock& clock) {
  constexpr std::size_t most = 10;
  Evidence evidence;
  for (const Timer& timer : clock.intervals()) {
    std::string line = concat("an interval of ", timer.period, " ms");
    if (std::ranges::contains(evidence.near_misses, line)) continue;
    evidence.near_misses.push_back(std::move(line));
    if (evidence.near_misses.size() == most) break;
  }
  return evidence;
}

}  // namespace

void finish_animations(FakePort& world, Driver& driver) {
  // The end of one may start another, for ever.
  constexpr int most_rounds = 100;
  for (int round = 0; round < most_rounds && finish_running(world, driver); ++round) {
    come_to_rest(world.browser, driver);
  }
}

void follow_time_step(FakePort& world, Driver& driver, const Step& step) {
  if (step.verb == Verb::settle) return settle(world, driver);
  const auto milliseconds = static_cast<std::uint64_t>(step.get<std::int64_t>(0));
  if (step.verb == Verb::advance) {
    advance(world, driver, milliseconds);
    return;
  }

  std::vector<Timer> intervals = world.clock.intervals();
  std::erase_if(intervals, [&](Timer timer) { return timer.period != milliseconds; });
  if (step.verb == Verb::expect_interval) {
    return expect_equal(concat("number of intervals of ", milliseconds, " ms"),
                        step.get<std::int64_t>(1), std::ssize(intervals),
                        other_intervals(world.clock));
  }
  if (intervals.empty() && step.verb == Verb::tick_interval) {
    throw Mismatch(concat("there is no interval of ", milliseconds, " ms"),
                   other_intervals(world.clock));
  }
  for (const Timer timer : intervals) {
    if (world.clock.is_live(timer.id)) fire(world, driver, timer);
  }
}

}  // namespace weft::spec
