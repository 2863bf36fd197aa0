#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <vector>

#include <weft/runner/kinds.hpp>
#include <weft/runner/preparer.hpp>
#include <weft/runner/project.hpp>
#include <weft/runner/supervisor.hpp>

/// `weft test`, `spec` and `lock`. Each returns its exit status, and throws on a fault of set-up.
namespace weft::runner {

enum ExitStatus : unsigned char { all_passed = 0, some_failed = 1, set_up_fault = 2 };

/// As a shell would report it.
constexpr int status_after_signal(int signal) { return 128 + signal; }

/// An empty string means that the option was not given.
struct TestOptions {
  std::vector<std::string> filters;
  std::vector<std::string> suites;
  std::vector<std::string> missing_features;
  std::string target = "local";
  std::size_t jobs = 0;  ///< zero for one a core
  std::size_t shard = 1;
  std::size_t shard_count = 1;
  double budget_seconds = 0;  ///< zero for none
  std::string jsonl, junit, html, skip_log;
  bool list = false;
  bool faults = false;
  bool fail_fast = false;
  bool rerun_failed = false;
  bool ignored = false;
  bool require_prerequisites = false;
  bool keep_output = false;
  bool update_known_failures = false;
  bool update_costs = false;
  bool live = false;  ///< `out` is a terminal
};

int run_tests(const Project& project, const TestOptions& options, Preparer& preparer,
              Supervisor& supervisor, std::ostream& out);

/// Writes the reports of a run that could not read its project, as `run_tests` does after a fault.
void report_unread_project(const std::string& cause, const TestOptions& options);

/// What `weft spec` prints: a line for each spec, and the totals.
class SpecReport {
 public:
  explicit SpecReport(std::ostream& out) : out_(out) {}

  void add(const std::string& file, const Outcome& outcome);
  int finish();

 private:
  std::ostream& out_;
  std::size_t passed_ = 0;
  std::size_t failed_ = 0;
  std::size_t skipped_ = 0;
};

/// Runs the files themselves, not patterns, on one host.
int run_specs(SpecsSuite specs, Clock::duration timeout, Supervisor& supervisor, std::ostream& out);

int lock_tests(const Project& project, bool check_only, Preparer& preparer,
               const Supervisor& supervisor, std::ostream& out);

}  // namespace weft::runner
