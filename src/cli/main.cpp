#include <exception>
#include <iostream>

#include <CLI/CLI.hpp>

#include "spec_command.hpp"

namespace {

enum ExitStatus : unsigned char { passed = 0, failed = 1, error = 2 };

void add_spec_command(CLI::App& program, weft::cli::SpecArguments& arguments) {
  CLI::App& command = *program.add_subcommand("spec", "Run specs, each in a fresh app");
  command.add_flag("--check", arguments.check, "Only parse the specs; takes no APP");
  command.add_option("--host", arguments.host, "Where the app runs")
      ->check(CLI::IsMember({"headless", "desktop", "web"}))
      ->capture_default_str();
  command.add_option("--timeout", arguments.timeout_seconds, "Seconds that one spec may take")
      ->check(CLI::Range(0.001, 86'400.0))
      ->capture_default_str();
  command.add_option("paths", arguments.operands, "APP, then each spec FILE_OR_FOLDER")->required();
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App program("Weft: reactive UI for C++", "weft");
  program.set_version_flag("--version", "weft " WEFT_VERSION);
  weft::cli::SpecArguments spec;
  add_spec_command(program, spec);

  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& problem) {
    return program.exit(problem) == 0 ? passed : error;
  }

  if (program.got_subcommand("spec")) return weft::cli::run_specs(spec) ? passed : failed;
  std::cerr << program.help();
  return error;
} catch (const std::exception& problem) {
  std::cerr << "weft: " << problem.what() << '\n';
  return error;
}
