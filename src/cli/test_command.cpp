#include <charconv>
#include <iostream>
#include <stdexcept>

#include <weft/runner/names.hpp>
#include <weft/runner/progress.hpp>
#include <weft/runner/test.hpp>

#include "commands.hpp"

namespace weft::cli {
namespace {

/// An empty string means that the option was not given.
struct TestArguments {
  std::string config, ctest, gtest;
  std::string shard;
  bool no_prepare = false;
  runner::TestOptions options;
};

/// Zero unless all of it is a number.
std::size_t whole_number(std::string_view text) {
  std::size_t number = 0;
  return std::from_chars(text.begin(), text.end(), number).ptr == text.end() ? number : 0;
}

void read_shard(std::string_view text, runner::TestOptions& options) {
  const std::size_t slash = text.find('/');
  options.shard = whole_number(text.substr(0, slash));
  options.shard_count = slash == std::string_view::npos ? 0 : whole_number(text.substr(slash + 1));
  if (options.shard < 1 || options.shard > options.shard_count) {
    throw std::runtime_error("--shard takes K/N, with K from 1 to N, as in --shard 1/4");
  }
}

runner::Project project_for(const TestArguments& arguments) try {
  if (!arguments.ctest.empty()) return runner::ctest_project(arguments.ctest);
  if (!arguments.gtest.empty()) return runner::gtest_project(arguments.gtest);
  return runner::read_project(arguments.config);
} catch (const std::exception& fault) {
  runner::report_unread_project(fault.what(), arguments.options);
  throw;
}

int test_command(TestArguments arguments) try {
  runner::TestOptions& options = arguments.options;
  if (!arguments.shard.empty()) read_shard(arguments.shard, options);
  for (const std::string& feature : options.missing_features) {
    if (runner::is_word(feature)) continue;
    throw std::runtime_error("--missing takes a feature: lower-case words joined by dashes");
  }
  options.live = runner::Terminal::at(STDOUT_FILENO).live;

  runner::Supervisor supervisor;
  runner::Preparer preparer(supervisor, !arguments.no_prepare);
  return runner::run_tests(project_for(arguments), options, preparer, supervisor, std::cout);
} catch (const runner::Stopped&) {
  std::cerr << "weft: stopped before any test had run\n";
  return runner::some_failed;
}

}  // namespace

Action add_test(CLI::App& command) {
  static TestArguments arguments;
  runner::TestOptions& options = arguments.options;
  command.add_option("filter", options.filters,
                     "A case's name or a part of it, a *-pattern, or a label");
  auto* config = add_config(command, arguments.config);
  auto* ctest =
      add_text(command, "--ctest", arguments.ctest, "BUILD_DIR", "Run a CMake build's tests");
  add_text(command, "--gtest", arguments.gtest, "PROGRAM", "Run a GoogleTest program's tests")
      ->excludes(ctest->excludes(config), config);
  command.add_option("-j,--jobs", options.jobs, "How many to run at once; one a core by default")
      ->check(CLI::Range(1, 1024, "N"));
  command.add_flag("--list", options.list, "Print the selected cases, and run none");

  command.option_defaults()->group("Selecting");
  add_repeatable(command, "--suite", options.suites, "NAME", "Only this suite; repeatable");
  add_repeatable(command, "--missing", options.missing_features, "FEATURE",
                 "A feature that this target lacks; repeatable")
      ->delimiter(',');
  add_text(command, "--shard", arguments.shard, "K/N", "Only the Kth of N parts");
  command.add_flag("--rerun-failed", options.rerun_failed, "Only what failed when it last ran");
  command.add_flag("--ignored", options.ignored, "Run ignored cases too");

  command.option_defaults()->group("Running");
  command.add_option("--budget", options.budget_seconds, "Stop the run after this long")
      ->check(seconds);
  add_no_prepare(command, arguments.no_prepare);
  command.add_flag("--fail-fast", options.fail_fast, "Stop the run at the first failure");
  command.add_flag("--require-prerequisites", options.require_prerequisites,
                   "Fail, rather than skip, a case that lacks what it needs");
  command.add_flag("--keep-output", options.keep_output,
                   "Keep what passing cases print, and what cases leave in their folders");
  command.add_flag("--faults", options.faults,
                   "Run each headless spec with each allocation failing");

  command.option_defaults()->group("Writing");
  add_text(command, "--target", options.target, "NAME", "What reports call this machine")
      ->capture_default_str();
  add_text(command, "--jsonl", options.jsonl, "FILE", "A results stream");
  add_text(command, "--junit", options.junit, "FILE", "A JUnit report");
  add_text(command, "--html", options.html, "FILE", "The results viewer");
  add_text(command, "--skip-log", options.skip_log, "FILE", "Each skip and its reason");
  command.add_flag("--update-known-failures", options.update_known_failures,
                   "Take the known failures that pass off the list");
  command.add_flag("--update-costs", options.update_costs, "Record times, which balance shards");
  command.add_flag("--update")->description("Rewrite the records of suites that keep some");
  return [] { return test_command(arguments); };
}

}  // namespace weft::cli
