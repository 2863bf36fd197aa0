#include <iostream>

#include <weft/size/size.hpp>
#include <weft/workshop/build_tree.hpp>

#include "commands.hpp"

namespace weft::cli {

Action add_size(CLI::App& command) {
  static size::Options options{.preset = workshop::release_preset};
  command
      .add_option("what", options.operands,
                  "An app of the project; or sites, modules, programs and reports")
      ->type_name("APP|PATH");
  auto* web = command.add_flag("--web", options.web, "Only the site");
  command.add_flag("--desktop", options.desktop, "Only the program")->excludes(web);
  add_text(command, "--preset", options.preset, "NAME", "The CMake preset to build")
      ->capture_default_str();
  add_text(command, "--config", options.config, "FILE", "Take budgets from this weft.toml");
  add_text(command, "--json", options.json, "FILE", "Write a report; - is standard output");
  add_text(command, "--compare", options.compare, "FILE", "Show what changed since this report");
  command.add_option("--top", options.top, "How many functions to list")
      ->check(CLI::Range(0, 1'000'000, "N"))
      ->capture_default_str();
  return [] { return size::show_size(options, std::cout, std::cerr); };
}

}  // namespace weft::cli
