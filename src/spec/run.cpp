#include <weft/spec/run.hpp>

#include <algorithm>

#include <weft/spec/parse.hpp>

#include "actions.hpp"
#include "bench.hpp"
#include "checks.hpp"
#include "playthrough.hpp"

namespace weft::spec {
namespace {

Seen follow(FakePort& world, Driver& driver, const Step& step, Mark& mark) {
  if (step.group == Group::checks) return check_page(driver, step);
  if (step.group == Group::work) return check_work(driver, step, mark);
  act(world, driver, step, find_targets(driver, step));
  return Seen::yes;
}

Result play(const Spec& spec, Driver& driver, bool keep_tree) {
  Result result{.name = spec.name};
  const auto start = std::chrono::steady_clock::now();
  const std::optional<std::int64_t> allocations_before = driver.allocations();
  Mark mark(driver);

  Playthrough playthrough(spec, driver);
  playthrough.mount();
  playthrough.play([&](const Step& step) {
    if (follow(playthrough.world(), driver, step, mark) == Seen::yes) return;
    result.not_checked.emplace_back(step.position, "this host cannot observe " + step.source);
  });
  if (keep_tree) result.tree = driver.tree(std::string::npos);
  result.failure = playthrough.unmount();
  const auto expectations = std::ranges::count_if(spec.steps, &Step::expects);
  result.nothing_checked = expectations > 0 && std::ssize(result.not_checked) == expectations;

  result.duration = std::chrono::steady_clock::now() - start;
  result.allocations = driver.allocations().transform(
      [&](std::int64_t after) { return after - allocations_before.value_or(0); });
  return result;
}

}  // namespace

Result run(const Spec& spec, Driver& driver, const RunOptions& options) {
  Result result = play(spec, driver, options.keep_tree);
  if (result.failure || options.replays == 0) return result;

  if (const auto measured = bench(spec, driver, options.replays)) {
    result.bench = *measured;
  } else {
    result.failure = measured.error();
  }
  return result;
}

Result run_file(const std::string& path, Driver& driver, const RunOptions& options) {
  const auto spec = parse_file(path);
  if (!spec) {
    const auto& [position, message] = spec.error();
    return {.id = path, .allocations = 0, .failure = Failure{Phase::parse, position, message}};
  }
  Result result = run(*spec, driver, options);
  result.id = path;
  return result;
}

}  // namespace weft::spec
