#include "recorder.hpp"

#include <cerrno>
#include <utility>

namespace weft::runner {

Recorder::Recorder(const Project& project, const TestOptions& options, const KnownFailures& known,
                   Supervisor& supervisor, Outlets outlets)
    : project_(project),
      options_(options),
      known_(known),
      supervisor_(supervisor),
      outlets_(outlets) {}

std::string Recorder::replay_command(const Case& which) const {
  // As it was invoked, since it may not be on PATH.
  std::vector<std::string> words = {program_invocation_name, "test"};
  words.append_range(project_.selector);
  for (const std::string& suite : options_.suites)
    words.append_range(std::array{"--suite", suite.c_str()});
  for (const std::string& feature : options_.missing_features) {
    words.append_range(std::array{"--missing", feature.c_str()});
  }
  if (!which.settings->ignored.empty()) words.emplace_back("--ignored");
  if (options_.faults) words.emplace_back("--faults");
  if (options_.require_prerequisites) words.emplace_back("--require-prerequisites");
  const CaseId& id = which.id;
  words.push_back(one_line(id.label) == id.label && !id.label.starts_with('-') ? id.label
                                                                               : id.name);
  return shell_words(words);
}

void Recorder::record(const Case& which, Outcome outcome) {
  const bool failed = outcome.status == Status::fail || outcome.unexpected_pass();
  if (failed) outcome.replay = replay_command(which);
  if (outcome.status == Status::pass && !options_.keep_output) std::string().swap(outcome.output);
  if (options_.fail_fast && failed && !outcome.expected_failure()) supervisor_.stop();

  outlets_.console.show_outcome(which.id, outcome);
  if (outlets_.stream) outlets_.stream->add(which.id, outcome);
  outlets_.results.set(which.id, 0, std::move(outcome));
}

void Recorder::on_outcome(const Case& which, Outcome outcome) {
  if (const KnownFailures::Entry* listed = known_.find(which.id)) {
    if (outcome.status == Status::pass && options_.update_known_failures) {
      mended_.push_back(which.id);
    } else if (outcome.status == Status::pass || outcome.status == Status::fail) {
      outcome.excuse = listed->reason;
    }
  }
  record(which, std::move(outcome));
}

void Recorder::on_error(const std::string& message) {
  outlets_.results.errors.push_back(message);
  if (outlets_.stream) outlets_.stream->add_run_error(message);
  if (options_.fail_fast) supervisor_.stop();
}

void Recorder::on_progress(std::span<const Case* const> running) {
  outlets_.console.show_progress(running);
}

}  // namespace weft::runner
