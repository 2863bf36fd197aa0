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

struct Counts {
  std::uint64_t recovered = 0, skipped = 0, not_checked = 0, missed = 0, not_tried = 0;

  std::string describe() const {
    std::string text = concat(recovered, " recovered, ", skipped, " skipped_app_callback");
    if (not_checked > 0) text += concat(", ", not_checked, " not checked");
    if (missed > 0) text += concat(", ", missed, " missed");
    if (not_tried > 0) text += concat(", ", not_tried, " not tried");
    return text;
  }
};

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
  SpecOutcome clean = judge_spec(spec, app.run(job, failing(spec, never)));
  if (clean.status == Status::fail) return clean;
  if (clean.fault.empty()) return {.detail = "the app did not count its allocations"};

  Outcome outcome{.provenance = Provenance::returned};
  Counts counts;
  std::deque<std::unique_ptr<Process>> running;
  std::uint64_t point = 1;
  for (; point <= clean.allocations && counts.missed < most_misses; ++point) {
    job.restart_clock();
    while (running.size() < at_once && point + running.size() <= clean.allocations) {
      running.push_back(app.start(job, failing(spec, point + running.size())));
    }
    const SpecOutcome run = judge_spec(spec, job.wait(*running.front(), {.separate = true}));
    running.pop_front();
    if (const std::string miss = miss_in(run, clean); !miss.empty()) {
      ++counts.missed;
      outcome.output += concat("allocation ", point, ": ", miss,
                               "replay: ", app.shell_command(job, failing(spec, point)), '\n');
    } else if (run.fault != "recovered") {
      ++counts.skipped;
    } else {
      ++(run.status == Status::pass ? counts.recovered : counts.not_checked);
    }
  }

  counts.not_tried = clean.allocations + 1 - point;
  outcome.detail = concat(clean.allocations, " allocations: ", counts.describe());
  outcome.status = counts.missed > 0      ? Status::fail
                   : counts.recovered > 0 ? Status::pass
                                          : Status::skipped;
  return outcome;
}

}  // namespace weft::runner
