#include <algorithm>
#include <exception>
#include <iostream>
#include <map>

#include <weft/runner/test.hpp>

#include "commands.hpp"
#include "completion.hpp"
#include "help.hpp"

namespace weft::cli {
namespace {

struct Subcommand {
  const char* group;
  const char* name;
  Action (*add)(CLI::App&);
  const char* help;
  const char* example;
};

constexpr const char *making = "Making an app", *testing = "Testing", *setting_up = "Setting up";

constexpr Subcommand subcommands[] = {
    {making, "new", add_new, "Start an app in a folder", "weft new hello --hosts web"},
    {making, "dev", add_dev, "Build an app, show it, and rebuild it as you edit",
     "weft dev --desktop"},
    {making, "build", add_build, "Build an app, and do not show it", "weft build --web --release"},
    {making, "bundle", add_bundle, "Make an app's site and desktop packages",
     "weft bundle --web --base /shop/"},
    {making, "size", add_size, "Show what takes an app's bytes", "weft size"},
    {testing, "test", add_test, "Run a project's tests", "weft test headless --fail-fast"},
    {testing, "spec", add_spec, "Run specs, each in a fresh app",
     "weft spec build/dev/hello specs"},
    {testing, "verify", add_verify, "Run the checks and suites that a change affects",
     "weft verify --base main"},
    {testing, "lock", add_lock, "Write the list of cases to tests.lock", "weft lock --check"},
    {testing, "fold", add_fold, "Check a results stream against a lock file",
     "weft fold tests.lock < results.jsonl"},
    {testing, "aggregate", add_aggregate, "Join the streams of targets and shards into a matrix",
     "weft aggregate --lock tests.lock --targets targets.toml results/*.jsonl"},
    {setting_up, "doctor", add_doctor, "Say what this machine lacks, and how to install it",
     "weft doctor"},
    {setting_up, "completion", add_completion, "Print a script that lets a shell complete weft",
     "source <(weft completion bash)"},
};

int run(std::vector<std::string> words) {
  CLI::App program("Weft: reactive UI for C++, and a test runner for any project", "weft");
  use_plain_help(program);
  program.set_version_flag("--version", "weft " WEFT_VERSION, "Print the version");
  program.require_subcommand(0, 1);  // so that a filter may be the name of another
  std::map<std::string, Action> actions;
  for (const auto& [group, name, add, help, example] : subcommands) {
    CLI::App* command = program.add_subcommand(name, help)->group(group);
    // Declaring every command's options would be a third of the time that it takes to start.
    if (!std::ranges::contains(words, name)) continue;
    actions[name] = add(*command->footer(std::string("Example:\n  ") + example));
  }
  program.footer(
      "From nothing to a shipped app:\n"
      "  weft new hello && cd hello\n  weft dev\n  weft test\n  weft bundle\n\n"
      "weft COMMAND --help describes a command.");

  const std::string first = words.empty() ? "" : words.front();
  if (first == completion_request) {
    std::cout << completions(program, std::span(words).subspan(1));
    return runner::all_passed;
  }
  if (first == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  try {
    program.parse(std::vector(words.rbegin(), words.rend()));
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
  return weft::cli::run({argv + 1, argv + argc});
} catch (const std::exception& problem) {
  std::cerr << "weft: " << weft::runner::printable(problem.what()) << '\n';
  return weft::runner::set_up_fault;
} catch (const weft::runner::Stopped&) {
  std::cerr << "weft: stopped\n";
  return weft::runner::some_failed;
}
