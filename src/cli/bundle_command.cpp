#include <iostream>

#include <weft/bundle/bundle.hpp>

#include "commands.hpp"

namespace weft::cli {

Action add_bundle(CLI::App& command) {
  static bundle::Options options;
  add_text(command, "app", options.app, "APP", "The app, if the project has several");
  add_text(command, "--preset", options.preset, "NAME", "The CMake preset to build")
      ->capture_default_str();
  add_text(command, "--out", options.out, "FOLDER",
           "Where to write; by default the project's dist");
  auto* web = command.add_flag("--web", options.web, "Only the site");
  auto* desktop = command.add_flag("--desktop", options.desktop, "Only the desktop packages");
  web->excludes(desktop);
  add_text(command, "--base", options.base, "PATH",
           "Where the site will be served, as /shop/, for an app with path routes")
      ->excludes(desktop);
  add_text(command, "--package", options.package, "NAME", "The .deb's name; by default the app's");
  add_text(command, "--maintainer", options.maintainer, "TEXT",
           "'Name <address>'; by default DEBFULLNAME and DEBEMAIL, or git's user");
  command.add_flag_callback("--no-deb", [] { options.deb = false; }, "Leave out the .deb");
  return [] {
    const runner::Supervisor supervisor;
    return bundle::bundle(options, supervisor, std::cout, std::cerr);
  };
}

}  // namespace weft::cli
