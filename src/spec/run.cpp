#include <weft/spec/run.hpp>

#include <algorithm>

#include <weft/base/meter.hpp>
#include <weft/spec/parse.hpp>

#include "bench.hpp"
#include "playthrough.hpp"
#include "wording.hpp"
#include "world.hpp"

namespace weft::spec {
namespace {

void list_boxes(const Page& page, Element parent, int depth, Layout& boxes) {
  constexpr std::size_t longest_text = 30;
  for (const Element child : page.children(parent)) {
    boxes.emplace_back(depth, shorten(page.text(child), longest_text),
                       page.box(child).value_or(geometry::Rect()));
    list_boxes(page, child, depth + 1, boxes);
  }
}

Result play(const Spec& spec, Driver& driver, const RunOptions& options) {
  Result result{.name = spec.name};
  const auto start = std::chrono::steady_clock::now();
  const std::optional<std::int64_t> allocations_before = driver.allocations();

  Playthrough playthrough(spec, driver, options);
  const auto note_boxes = [&] {
    if (options.keep_boxes && driver.box(driver.root())) {
      list_boxes(driver, driver.root(), 0, result.boxes.emplace_back());
    }
  };
  playthrough.mount();
  std::ptrdiff_t unseen = 0;
  playthrough.play([&](const Step& step) {
    if (step.verb == Verb::resize) note_boxes();
    if (playthrough.follow(step) == Seen::yes) return;
    const char* why = meter.has_failed() ? "the fault may change " : "this host cannot observe ";
    result.not_checked.emplace_back(step.position, why + step.source);
    if (step.expects()) ++unseen;
  });
  if (!playthrough.has_failed()) {
    playthrough.attempt(Phase::step, spec.position, "", [&] {
      note_boxes();
      if (options.snapshot.empty()) return;
      finish_animations(playthrough.world(), driver);
      save_png(driver, options.snapshot);
    });
  }
  if (options.keep_tree) result.tree = driver.tree(std::string::npos);
  result.failure = playthrough.unmount();
  result.warnings = playthrough.warnings();
  result.nothing_checked =
      unseen > 0 && unseen == std::ranges::count_if(spec.steps, &Step::expects);

  result.duration = std::chrono::steady_clock::now() - start;
  result.allocations = driver.allocations().transform(
      [&](std::int64_t after) { return after - allocations_before.value_or(0); });
  return result;
}

Result play_with_fault(const Spec& spec, Driver& driver, const RunOptions& options) {
  const Metrics before = metrics();
  const detail::Restore failing(meter.fail_at, meter.allocations + options.fail_allocation);
  Result result = play(spec, driver, options);
  Fault& fault = result.fault.emplace();
  fault.retained = (metrics() - before)[Metric::retained_alloc_delta];
  if (!meter.has_failed()) {
    fault.outcome = Fault::Outcome::not_reached;
  } else if (!meter.failed_preparing) {
    // The app's code was cut short, so the rest of the spec says nothing.
    fault.outcome = Fault::Outcome::skipped_app_callback;
    result.failure.reset();
  } else if (!result.failure) {
    fault.outcome = Fault::Outcome::recovered;
  }
  return result;
}

}  // namespace

Result run(const Spec& spec, Driver& driver, const RunOptions& options) {
  if (options.fail_allocation > 0) return play_with_fault(spec, driver, options);
  Result result = play(spec, driver, options);
  if (result.failure || options.replays == 0) return result;

  if (const auto measured = bench(spec, driver, options)) {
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
