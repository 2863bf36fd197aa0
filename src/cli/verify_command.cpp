#include <weft/runner/verify.hpp>

#include "commands.hpp"

namespace weft::cli {

Action add_verify(CLI::App& command) {
  static std::string config;
  static runner::VerifyOptions options;
  add_config(command, config);
  add_text(command, "--base", options.base, "REF", "Only what differs from this commit affects");
  add_repeatable(command, "--suite", options.suites, "NAME", "This suite or check; repeatable");
  command.add_flag("--all", options.all, "Every check and suite");
  command.add_flag("--plan", options.plan, "Say what would run and why, and run nothing");
  add_no_prepare(command, options.no_prepare);
  command.add_flag("--json", options.json, "Print one JSON object");
  return [] {
    runner::Supervisor supervisor;
    return runner::verify(runner::read_project(config), options, supervisor);
  };
}

}  // namespace weft::cli
