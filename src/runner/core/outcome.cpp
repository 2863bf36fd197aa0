#include <weft/runner/suite.hpp>

namespace weft::runner {

Outcome outcome_of(const Finished& process) {
  using Ending = Finished::Ending;
  Outcome outcome{.provenance = process.ending == Ending::exited      ? Provenance::returned
                                : process.ending == Ending::signalled ? Provenance::trap
                                                                      : Provenance::case_timeout,
                  .output = process.out + process.err,
                  .output_complete = process.complete && process.ending == Ending::exited};
  if (process.succeeded()) {
    outcome.status = Status::pass;
  } else if (process.ending == Ending::exited && process.code == skip_status) {
    outcome.status = Status::skipped;
    outcome.detail = last_line(outcome.output);
    if (outcome.detail.empty()) outcome.detail = describe_ending(process);
  } else {
    outcome.detail = describe_ending(process);
  }
  if (process.left_processes) note_left_processes(outcome);
  return outcome;
}

void note_left_processes(Outcome& outcome) {
  outcome.detail += outcome.detail.empty() ? "" : "; ";
  outcome.detail += "left child processes running, which were ended";
}

}  // namespace weft::runner
