#include "bench.hpp"

#include <algorithm>
#include <vector>

#include "actions.hpp"
#include "checks.hpp"
#include "grammar.hpp"
#include "playthrough.hpp"

namespace weft::spec {
namespace {

using std::chrono::nanoseconds;

nanoseconds time_of(const auto& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::steady_clock::now() - start;
}

Timing summarise(std::vector<nanoseconds>& times) {
  std::ranges::sort(times);
  return {.min = times.front(), .median = times[times.size() / 2], .max = times.back()};
}

std::vector<Counter> work_since(const Mark& mark, const Driver& driver) {
  std::vector<Counter> counters;
  for (const std::string_view metric : grammar::metrics) {
    if (const auto delta = mark.delta(driver, metric)) counters.emplace_back(metric, *delta);
  }
  return counters;
}

}  // namespace

std::expected<Bench, Failure> bench(const Spec& spec, Driver& driver, const RunOptions& options) {
  std::vector<nanoseconds> mounts;
  std::vector<nanoseconds> actions;
  std::vector<Counter> counters;

  for (std::size_t replay = 1; replay <= options.replays; ++replay) {
    Playthrough playthrough(spec, driver, options);
    mounts.push_back(time_of([&] { playthrough.mount(); }));

    const Mark mounted(driver);
    nanoseconds& total = actions.emplace_back(0);
    playthrough.play([&](const Step& step) {
      if (!step.acts()) return;
      const std::vector<Element> targets = find_targets(driver, step);
      total += time_of([&] { act(playthrough.world(), driver, step, targets); });
    });
    counters = work_since(mounted, driver);

    if (std::optional<Failure> failure = playthrough.unmount()) {
      failure->message.insert(0, "in replay " + std::to_string(replay) + ": ");
      return std::unexpected(*failure);
    }
  }
  return Bench{.replays = options.replays,
               .mount = summarise(mounts),
               .actions = summarise(actions),
               .counters = counters};
}

}  // namespace weft::spec
