#include <algorithm>
#include <ostream>
#include <stdexcept>
#include <unordered_set>
#include <utility>

#include <weft/runner/reports.hpp>
#include <weft/runner/test.hpp>

#include "recorder.hpp"
#include "scheduler.hpp"
#include "selection.hpp"

namespace weft::runner {
namespace {

bool is_selected(const Choice& choice) {
  return !choice.settled || choice.settled->status != Status::deselected;
}

/// Slow cases go first, so that none is left to run alone at the end.
std::vector<std::size_t> running_order(const std::vector<Choice>& choices, std::size_t jobs) {
  std::vector<const Choice*> running;
  for (const Choice& choice : choices) {
    if (!choice.settled) running.push_back(&choice);
  }
  constexpr Milliseconds slow = 1000;
  if (jobs != 1) {
    std::ranges::stable_sort(running, std::greater(), [](auto each) { return each->cost / slow; });
  }
  std::vector<std::size_t> order(running.size());
  std::ranges::transform(running, order.begin(), &Choice::index);
  return order;
}

/// A file that cannot be written costs neither the others nor the summary.
void attempt(std::vector<std::string>& faults, FunctionRef<void()> write) try {
  write();
} catch (const std::runtime_error& fault) {
  faults.emplace_back(fault.what());
}

void write_skip_log(const Matrix& results, std::ostream& out) {
  for (const Cell& cell : cells_with(results, {Verdict::skipped})) {
    out << one_line(cell.id.label) << '\t' << one_line(cell.outcome.detail) << '\n';
  }
}

/// Returns what kept any from being written.
std::vector<std::string> write_reports(const Matrix& results, const TestOptions& options) {
  std::vector<std::string> faults;
  const auto report = [&](const std::string& file, void (*write)(const Matrix&, std::ostream&)) {
    if (file.empty()) return;
    attempt(faults, [&] { replace_file(file, [&](std::ostream& out) { write(results, out); }); });
  };
  report(options.junit, write_junit);
  report(options.html, write_html);
  report(options.skip_log, write_skip_log);
  return faults;
}

std::optional<StreamWriter> open_stream(const std::string& suite, const TestOptions& options) {
  if (options.jsonl.empty() || options.list) return std::nullopt;
  return StreamWriter(options.jsonl, {options.target, suite, options.shard - 1});
}

/// An earlier run's reports must not be left to pass for this one's.
void report_fault(const std::string& cause, const TestOptions& options,
                  std::optional<StreamWriter>& stream) {
  if (options.list) return;
  Matrix results;
  results.errors = {cause};
  write_reports(results, options);
  if (stream) stream->add_run_error(cause);
}

/// One use of `weft test`.
class TestRun {
 public:
  TestRun(const Project& project, const TestOptions& options, Preparer& preparer,
          Supervisor& supervisor, std::optional<StreamWriter>& stream)
      : project_(project),
        options_(options),
        supervisor_(supervisor),
        stream_(stream),
        known_(exists(project.known_failures) ? KnownFailures(proximate(project.known_failures))
                                              : KnownFailures()),
        costs_(proximate(project.costs)),
        failed_(project) {
    results_.title = project.name;
    results_.targets = {options.target};
    discover(preparer);
    choices_ = choose_cases(project, catalogue_, options, costs_, failed_, preparer);
  }

  int list(std::ostream& out) const {
    if (std::ranges::none_of(choices_, is_selected)) throw std::runtime_error(why_nothing_ran());
    for (const Choice& choice : choices_) {
      if (is_selected(choice)) out << one_line(catalogue_.cases[choice.index].id.label) << '\n';
    }
    return all_passed;
  }

  int run(std::ostream& out) {
    Console console(out, options_.live, std::ranges::count_if(choices_, is_selected));
    Recorder recorder(project_, options_, known_, supervisor_, {results_, console, stream_});
    // A sweep of one spec keeps every core busy.
    const std::size_t jobs = options_.faults ? 1 : options_.jobs;
    const std::vector<std::size_t> order = running_order(choices_, jobs);
    for (Choice& choice : std::exchange(choices_, {})) {
      const Case& which = catalogue_.cases[choice.index];
      results_.row(which.id);  // so that reports keep the catalogue's order
      if (choice.settled) recorder.record(which, std::move(*choice.settled));
    }
    const Leftovers left =
        run_schedule({catalogue_.cases, order, jobs, options_.keep_output}, supervisor_, recorder);
    if (left.processes > 0) {
      results_.warnings.push_back("processes that had left their cases' groups were ended: " +
                                  std::to_string(left.processes));
    }
    if (!left.folder.empty())
      console.show_note("The cases' folders are in " + left.folder.native());
    if (stream_) stream_->finish();
    stream_.reset();

    const int status = conclude();
    if (!recorder.mended().empty()) {
      known_.remove(recorder.mended());
      console.show_note("Took " + case_count(recorder.mended().size()) + " off " +
                        known_.file().native());
    }
    const bool written = write_files();
    write_annotations(results_, out);
    console.show_summary(results_);
    return written || status != all_passed ? status : set_up_fault;
  }

 private:
  void discover(Preparer& preparer) {
    std::optional<Lock> lock;
    if (exists(project_.lock)) lock = read_lock(proximate(project_.lock));
    catalogue_ = catalogue_of(project_, options_.suites, lock, preparer, supervisor_);
    for (const SuiteEntry& entry : project_.suites) {
      if (options_.faults) entry.suite->sweep_faults(job_count(options_.jobs));
      const std::string warning = entry.suite->warning();
      if (!warning.empty()) results_.warnings.push_back("suite " + entry.name + ": " + warning);
    }
    if (lock) warn_of_stale_lock(*lock);
    // Without a weft.toml, the list may also be meant for other builds or programs.
    if (catalogue_.complete && !project_.lock.empty()) warn_of_unknown_failures();
  }

  void warn_of_stale_lock(const Lock& lock) {
    const auto differences = lock_differences(lock, lock_of(project_, catalogue_));
    if (differences.empty()) return;
    results_.warnings.push_back("tests.lock is out of date, as weft lock --check shows: " +
                                differences.front());
  }

  void warn_of_unknown_failures() {
    std::unordered_set<const KnownFailures::Entry*> matched;
    for (const Case& each : catalogue_.cases) matched.insert(known_.find(each.id));
    for (const KnownFailures::Entry& entry : known_.entries()) {
      if (matched.contains(&entry)) continue;
      results_.warnings.push_back(
          located(known_.file(), entry.line, 0, "there is no case " + entry.listed));
    }
  }

  std::string why_nothing_ran() const {
    if (options_.rerun_failed) return "there is no failure to run again";
    if (options_.faults) return "--faults sweeps specs on the headless host, and none was selected";
    return options_.shard_count > 1 ? "this shard has no case to run"
                                    : "no case was selected to run";
  }

  int conclude() {
    if (const int signal = supervisor_.interruption()) return status_after_signal(signal);
    const Tally tally = tally_of(results_, 0);
    if (tally[Verdict::fail] + tally[Verdict::xpass] + tally[Verdict::not_reached] > 0 ||
        !results_.errors.empty()) {
      return some_failed;
    }
    if (tally[Verdict::pass] + tally[Verdict::xfail] > 0) return all_passed;
    results_.errors.push_back(tally[Verdict::skipped] > 0 ? "every selected case was skipped"
                                                          : why_nothing_ran());
    return set_up_fault;
  }

  bool write_files() {
    std::vector<std::string> faults = write_reports(results_, options_);
    if (options_.update_costs) attempt(faults, [&] { costs_.update(results_); });
    attempt(results_.warnings, [&] { failed_.update(results_); });
    results_.errors.append_range(faults);
    return faults.empty();
  }

  const Project& project_;
  const TestOptions& options_;
  Supervisor& supervisor_;
  std::optional<StreamWriter>& stream_;
  KnownFailures known_;
  Costs costs_;
  FailedList failed_;
  Catalogue catalogue_;
  std::vector<Choice> choices_;
  Matrix results_;
};

}  // namespace

int run_tests(const Project& project, const TestOptions& options, Preparer& preparer,
              Supervisor& supervisor, std::ostream& out) {
  if (options.budget_seconds > 0) supervisor.set_budget(from_seconds(options.budget_seconds));
  std::optional<StreamWriter> stream;
  try {
    stream = open_stream(project.name, options);
    TestRun run(project, options, preparer, supervisor, stream);
    return options.list ? run.list(out) : run.run(out);
  } catch (const PrepareFault& fault) {
    report_fault(fault.what() + ('\n' + fault.output), options, stream);
    throw;
  } catch (const std::exception& fault) {
    report_fault(fault.what(), options, stream);
    throw;
  } catch (const Stopped&) {
    report_fault("stopped before any test had run", options, stream);
    throw;
  }
}

void report_unread_project(const std::string& cause, const TestOptions& options) {
  std::optional<StreamWriter> stream = open_stream("", options);
  report_fault(cause, options, stream);
}

}  // namespace weft::runner
