#include "transcript.hpp"

#include <algorithm>
#include <utility>

namespace weft::runner {
namespace {

constexpr std::string_view opening = "[ RUN      ] ";
constexpr std::string_view boundary = "[----------] ";
constexpr std::string_view banner = "[==========] ";
constexpr std::pair<std::string_view, Status> closings[] = {{"[       OK ] ", Status::pass},
                                                            {"[  FAILED  ] ", Status::fail},
                                                            {"[  SKIPPED ] ", Status::skipped}};

/// A marker follows whatever was printed without a line end.
std::optional<std::string_view> after(std::string_view marker, std::string_view line) {
  const std::size_t at = line.find(marker);
  if (at == std::string_view::npos) return std::nullopt;
  return line.substr(at + marker.size());
}

/// How the process ended, with only the output that belongs to the test.
Outcome failure(const Finished& process, std::string_view when, const Excerpt& output) {
  Outcome outcome = outcome_of(process);
  outcome.status = Status::fail;
  outcome.detail = describe_ending(process) + std::string(when);
  outcome.output = output.text();
  outcome.output_complete = output.complete() && outcome.provenance == Provenance::returned;
  return outcome;
}

}  // namespace

void Transcript::add(std::string_view bytes) {
  for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos;) {
    line_ += bytes.substr(0, end + 1);
    bytes.remove_prefix(end + 1);
    read_line(line_);
    line_.clear();
  }
  line_ += bytes;
  // A marker is at the end of its line, so the start of a long one need not be held.
  constexpr std::size_t held = std::size_t{64} * 1024;
  if (line_.size() < 2 * held) return;
  (test_ ? test_->output : between_).append(std::string_view(line_).substr(0, line_.size() - held));
  line_.erase(0, line_.size() - held);
}

void Transcript::read_line(std::string_view line) {
  if (finished_) {
    read_after_tests(line);
  } else if (test_ && in_suite_ && line.contains('[') && close_test(line)) {
    return;
  } else if (test_ && !test_->closed_as) {
    test_->output.append(line);
  } else if (const auto name = after(opening, line)) {
    open_test(trimmed(*name));
  } else if (const auto heading = after(boundary, line)) {
    cross_boundary(trimmed(*heading));
  } else if (const auto text = after(banner, line)) {
    finished_ = !text->starts_with("Running ");
  } else {
    read_between_tests(line);
  }
}

bool Transcript::close_test(std::string_view line) {
  for (const auto& [marker, status] : closings) {
    const std::size_t at = line.rfind(marker);
    if (at == std::string_view::npos) continue;
    const std::string_view rest = line.substr(at + marker.size());
    if (!rest.starts_with(test_->name) ||
        rest.find_first_of(" ,\n", test_->name.size()) != test_->name.size()) {
      continue;
    }
    test_->output.append(line.substr(0, at));
    if (test_->closed_as != Status::fail) test_->closed_as = status;
    return true;
  }
  return false;
}

void Transcript::open_test(std::string_view name) {
  settle();
  test_ = Test{.name = std::string(name)};
  if (const auto found = std::ranges::find(waiting_, name, &NamedTest::name);
      found != waiting_.end()) {
    test_->which = found->which;
    waiting_.erase(found);
    ++opened_;
  }
  if (failed_set_up_ == Scope::none) {
    between_ = Excerpt();
    return;
  }
  test_->output = between_;
  test_->detail =
      failed_set_up_ == Scope::suite ? "its suite's set-up failed" : "the program's set-up failed";
}

/// A suite's own set-up and tear-down come between its two headings.
void Transcript::cross_boundary(std::string_view heading) {
  if (heading.starts_with("Global test environment")) return;
  in_suite_ = !heading.ends_with(" total)");
  if (in_suite_) return;
  if (failed_set_up_ == Scope::suite) failed_set_up_ = Scope::none;
  // The last test waits for the end of the process.
  if (!waiting_.empty()) settle();
}

void Transcript::read_between_tests(std::string_view line) {
  const bool tearing_down_suite = test_ && in_suite_;
  if (line != "\n") (tearing_down_suite ? test_->output : between_).append(line);
  if (line.ends_with(": Skipped\n")) set_up_skipped_ = true;
  if (!line.ends_with(": Failure\n")) return;
  any_failed_ = true;
  if (tearing_down_suite) {
    test_->detail = "its suite's tear-down failed";
  } else if (test_) {
    tear_down_failed_ = true;
  } else {
    failed_set_up_ = std::max(failed_set_up_, in_suite_ ? Scope::suite : Scope::program);
  }
}

/// Status 1 may stand for more than the failures that were seen, and those may be excused.
void Transcript::read_after_tests(std::string_view line) {
  between_.append(line);
  // A forked child that goes on with the tests comes to their end before its parent does.
  const bool failed_check = line.ends_with(": Failure\n");
  const bool sanitizer_report = line.starts_with("SUMMARY: ") && line.contains("Sanitizer: ");
  if (failed_check || sanitizer_report) failed_late_ = true;
}

Outcome Transcript::take_outcome() {
  Outcome outcome{.status = test_->detail.empty() ? *test_->closed_as : Status::fail,
                  .provenance = Provenance::returned,
                  .detail = std::move(test_->detail),
                  .output = test_->output.text(),
                  .output_complete = test_->output.complete()};
  if (outcome.status == Status::skipped) {
    outcome.detail = last_line(outcome.output.empty() ? "skipped by its set-up" : outcome.output);
  } else if (outcome.status == Status::fail) {
    any_failed_ = true;
    if (outcome.detail.empty()) outcome.detail = "a check failed";
  }
  return outcome;
}

void Transcript::settle() {
  if (test_ && test_->which) job_.report(*test_->which, take_outcome());
  test_.reset();
}

std::vector<NamedTest> Transcript::end(const Finished& process) {
  (test_ && in_suite_ ? test_->output : between_).append(line_);
  if (!test_ || !test_->which) {
    end_before_test(process);
  } else if (in_suite_) {
    end_inside_test(process);
  } else {
    end_after_tests(process);
  }
  return std::move(waiting_);
}

void Transcript::end_inside_test(const Finished& process) {
  const char* when = test_->closed_as ? " before its suite's end" : " before the test's end";
  job_.report(*test_->which, failure(process, when, test_->output));
}

void Transcript::end_before_test(const Finished& process) {
  if (waiting_.empty()) return;
  const bool skipped =
      (opened_ == 0 || in_suite_) && (outcome_of(process).status == Status::skipped ||
                                      (set_up_skipped_ && finished_ && process.succeeded()));
  Outcome outcome = failure(process, " before the test's start", between_);
  if (skipped) {
    outcome.status = Status::skipped;
    outcome.detail = "the program skipped its tests";
  }
  // A program that came to its end would pass over the others again.
  const auto last = (skipped && !in_suite_) || finished_ ? waiting_.end() : waiting_.begin() + 1;
  for (const NamedTest& test : std::ranges::subrange(waiting_.begin(), last)) {
    job_.report(*test.which, outcome);
  }
  waiting_.erase(waiting_.begin(), last);
}

void Transcript::end_after_tests(const Finished& process) {
  Outcome outcome = take_outcome();
  const bool as_its_tests_say =
      process.ending == Finished::Ending::exited &&
      (process.code == 0 || (process.code == 1 && any_failed_ && !failed_late_));
  if (finished_ && as_its_tests_say && !tear_down_failed_) {
    if (process.left_processes) note_left_processes(outcome);
  } else if (opened_ == 1) {
    Excerpt output = test_->output;
    output.append(between_.text());
    outcome = failure(process, " after the test", output);
  } else {
    job_.report_error("the program " + describe_ending(process) + " after " +
                      std::to_string(opened_) + " tests, of which the last was " +
                      test_->which->id.label + '\n' + between_.text());
  }
  job_.report(*test_->which, std::move(outcome));
}

}  // namespace weft::runner
