#include "fault_sweep.hpp"

#include <cstdint>
#include <deque>
#include <limits>
#include <memory>
#include <utility>

#include <weft/base/format.hpp>

#include "spec_result.hpp"

namespace weft::runner {
namespace {

/// A fault of one kind is usually met at many points.
constexpr std::size_t most_misses = 20;

SpecRun failing(const std::string& spec, std::uint64_t allocation) {
  return {.host = "headless", .spec = spec, .fail_allocation = allocation};
}

/// What is wrong with a run in which an allocation was to fail, if anything is.
std::string miss_in(const SpecOutcome& run, const SpecOutcome& clean) {
  if (run.status == Status::fail) return run.detail + '\n' + run.output;
  if (run.fault == "not_reached") return "was not reached: the app differs from run to run\n";
  if (run.retained <= clean.retained) return "";
  return concat("leaked: the blocks that outlast the app come to ", run.retained, ", and not ",
                clean.retained, '\n');
}

}  // namespace

Outcome sweep_allocations(Job& job, ForkingApp& app, const std::string& spec, std::size_t at_once) {
  constexpr std::uint64_t never = std::numeric_limits<std::int64_t>::max();
  const SpecOutcome clean = judge_spec(spec, app.run(job, failing(spec, never)));
  if (clean.status == Status::fail) return clean;
  if (clean.fault.empty()) return {.detail = "the app did not count its allocations"};

  Outcome outcome{.status = Status::pass, .provenance = Provenance::returned};
  std::size_t recovered = 0, skipped = 0, missed = 0;
  std::deque<std::unique_ptr<Process>> running;
  for (std::uint64_t point = 1; point <= clean.allocations && missed < most_misses; ++point) {
    job.restart_clock();
    while (running.size() < at_once && point + running.size() <= clean.allocations) {
      running.push_back(app.start(job, failing(spec, point + running.size())));
    }
    const SpecOutcome run = judge_spec(spec, job.wait(*running.front(), {.separate = true}));
    running.pop_front();
    const std::string miss = miss_in(run, clean);
    ++(!miss.empty() ? missed : run.fault == "recovered" ? recovered : skipped);
    if (miss.empty()) continue;
    outcome.status = Status::fail;
    outcome.output += concat("allocation ", point, ": ", miss,
                             "replay: ", app.shell_command(job, failing(spec, point)), '\n');
  }

  outcome.detail = concat(clean.allocations, " allocations: ", recovered, " recovered, ", skipped,
                          " skipped_app_callback");
  if (missed > 0) outcome.detail += concat(", ", missed, " missed");
  if (const std::uint64_t untried = clean.allocations - recovered - skipped - missed) {
    outcome.detail += concat(", and so ", untried, " not tried");
  }
  return outcome;
}

}  // namespace weft::runner
