#include <iostream>

#include <weft/workshop/build.hpp>

#include "commands.hpp"

namespace weft::cli {

Action add_build(CLI::App& command) {
  static workshop::BuildOptions options;
  add_text(command, "app", options.app, "APP", "Only this one of the project's apps");
  auto* web = command.add_flag("--web", options.web, "Only the site");
  auto* desktop = command.add_flag("--desktop", options.desktop, "Only the program")->excludes(web);
  auto* release = command.add_flag("--release", options.release, "Optimised, and without specs");
  auto* preset = add_text(command, "--preset", options.preset, "NAME",
                          "The CMake preset, in place of dev or release");
  preset->excludes(release);
  add_choice(command, "--for-specs", options.spec_host, {"headless", "desktop", "web"},
             "What specs on this host run; status 77 if a tool is missing")
      ->excludes(web, desktop, release);
  return [] {
    const runner::Supervisor supervisor;
    return workshop::build_apps(options, supervisor, std::cout);
  };
}

}  // namespace weft::cli
