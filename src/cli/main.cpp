#include <exception>
#include <functional>
#include <iostream>
#include <memory>

#include <weft/runner/join.hpp>
#include <weft/runner/verify.hpp>

#include "commands.hpp"
#include "spec_command.hpp"
#include "test_command.hpp"

namespace weft::cli {
namespace {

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
  command.add_flag("--fail-fast", options.fail_fast, "Stop the run at the first failure");
  command.add_flag("--require-prerequisites", options.require_prerequisites,
                   "Fail, rather than skip, a case that lacks what it needs");
  command.add_flag("--keep-output", options.keep_output,
                   "Keep what passing cases print, and what cases leave in their folders");
  command.add_flag("--faults", arguments.faults)->group("");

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

Action add_spec(CLI::App& command) {
  static SpecArguments arguments;
  command.add_flag("--check", arguments.check, "Only parse the specs; takes no APP");
  command.add_flag("--serve", arguments.serve)->group("");
  add_text(command, "--host", arguments.host, "HOST",
           "headless, desktop, or web with a site as APP")
      ->capture_default_str();
  command.add_option("--timeout", arguments.timeout_seconds, "How long one spec may take")
      ->check(seconds)
      ->capture_default_str();
  command.add_option("paths", arguments.operands, "APP, then each spec FILE_OR_FOLDER")->required();
  return [] { return spec_command(arguments); };
}

Action add_verify(CLI::App& command) {
  static std::string config;
  static runner::VerifyOptions options;
  add_config(command, config);
  add_text(command, "--base", options.base, "REF", "Only what differs from this commit affects");
  add_repeatable(command, "--suite", options.suites, "NAME", "This suite or check; repeatable");
  command.add_flag("--all", options.all, "Every check and suite");
  command.add_flag("--plan", options.plan, "Say what would run and why, and run nothing");
  command.add_flag("--json", options.json, "Print one JSON object");
  return [] {
    runner::Supervisor supervisor;
    return runner::verify(runner::read_project(config), options, supervisor);
  };
}

Action add_lock(CLI::App& command) {
  static std::string config;
  static bool check = false;
  add_config(command, config);
  command.add_flag("--check", check, "Only say whether it is up to date");
  return [] {
    const runner::Supervisor supervisor;
    return runner::lock_tests(runner::read_project(config), check, supervisor, std::cout);
  };
}

Action add_fold(CLI::App& command) {
  static runner::FoldOptions options;
  add_text(command, "lock", options.lock, "FILE", "The lock file")->required();
  command.add_flag("--json", options.json, "Print one JSON object");
  return [] { return runner::fold(options, std::cin, std::cout); };
}

Action add_aggregate(CLI::App& command) {
  static runner::AggregateOptions options;
  command.add_option("streams", options.streams, "Results streams")->type_name("FILE")->required();
  add_text(command, "--lock", options.lock, "FILE", "The lock file")->required();
  add_text(command, "--targets", options.targets, "FILE", "The manifest of targets")->required();
  add_text(command, "--known-failures", options.known_failures, "FILE", "Cases to excuse");
  add_text(command, "--markdown", options.markdown, "FILE", "Write the matrix as Markdown");
  add_text(command, "--html", options.html, "FILE", "Write the results viewer");
  add_text(command, "--junit", options.junit, "FILE", "Write a JUnit report");
  command.add_flag("--json", options.json, "Print one JSON object");
  return [] { return runner::aggregate(options, std::cout); };
}

struct Subcommand {
  const char* name;
  const char* help;
  Action (*add)(CLI::App&);
};

constexpr Subcommand subcommands[] = {
    {"dev", "Build an app, show it, and rebuild it as you edit", add_dev},
    {"bundle", "Make an app's site and desktop packages", add_bundle},
    {"size", "Show what takes an app's bytes", add_size},
    {"test", "Run a project's tests", add_test},
    {"spec", "Run specs, each in a fresh app", add_spec},
    {"verify", "Run the checks and suites that a change affects", add_verify},
    {"lock", "Write the list of cases to tests.lock", add_lock},
    {"fold", "Check the results stream on standard input against a lock file", add_fold},
    {"aggregate", "Join the streams of targets and shards into a matrix", add_aggregate},
};

int run(int argc, char** argv) {
  CLI::App program("Weft: reactive UI for C++, and a test runner for any project", "weft");
  program.set_version_flag("--version", "weft " WEFT_VERSION);
  program.require_subcommand(0, 1);  // so that a filter may be the name of another
  std::map<std::string, Action> actions;
  for (const auto& [name, help, add] : subcommands) {
    actions[name] = add(*program.add_subcommand(name, help));
  }
  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& problem) {
    return program.exit(problem) == 0 ? runner::all_passed : runner::set_up_fault;
  }
  if (program.get_subcommands().empty()) {
    std::cerr << program.help();
    return runner::set_up_fault;
  }
  return actions[program.get_subcommands().front()->get_name()]();
}

}  // namespace
}  // namespace weft::cli

int main(int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  return weft::cli::run(argc, argv);
} catch (const std::exception& problem) {
  std::cerr << "weft: " << weft::runner::printable(problem.what()) << '\n';
  return weft::runner::set_up_fault;
} catch (const weft::runner::Stopped&) {
  std::cerr << "weft: stopped before any test had run\n";
  return weft::runner::some_failed;
}
