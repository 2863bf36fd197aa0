#include <iostream>

#include <weft/runner/join.hpp>
#include <weft/runner/test.hpp>

#include "commands.hpp"

namespace weft::cli {

Action add_lock(CLI::App& command) {
  static std::string config;
  static bool check = false, no_prepare = false;
  add_config(command, config);
  command.add_flag("--check", check, "Only say whether it is up to date");
  add_no_prepare(command, no_prepare);
  return [] {
    const runner::Supervisor supervisor;
    runner::Preparer preparer(supervisor, !no_prepare);
    return runner::lock_tests(runner::read_project(config), check, preparer, supervisor, std::cout);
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

}  // namespace weft::cli
