#include <weft/devserver/develop.hpp>
#include <weft/workshop/build_tree.hpp>

#include "commands.hpp"

namespace weft::cli {

Action add_dev(CLI::App& command) {
  static devserver::Options options{.preset = workshop::development_preset};
  add_text(command, "app", options.app, "APP", "Which app, if the project has several");
  add_text(command, "--preset", options.preset, "NAME", "The CMake preset to build")
      ->capture_default_str();
  auto* desktop =
      command.add_flag("--desktop", options.desktop, "Open a window instead of serving a site");
  command
      .add_option_function<int>(
          "--port", [](int port) { options.port = port; },
          "0 is any; by default, the first free one from 8000")
      ->check(CLI::Range(0, 65535, "PORT"))
      ->excludes(desktop);
  add_text(command, "--proxy", options.proxy, "URL", "Send this server what the site does not have")
      ->excludes(desktop);
  return [] {
    devserver::develop(options);
    return 0;
  };
}

}  // namespace weft::cli
