#pragma once

#include <functional>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include <weft/runner/supervisor.hpp>

namespace weft::cli {

/// Runs a subcommand once the command line is parsed, and gives its exit status.
using Action = std::function<int()>;

inline const CLI::Range seconds(0.001, runner::longest_wait_seconds, "SECONDS");

/// An empty value, as from a variable that was never set, must not pass for no option at all.
inline CLI::Option* add_text(CLI::App& command, const char* name, std::string& value,
                             const char* kind, const char* help) {
  return command.add_option(name, value, help)->type_name(kind)->check([](const std::string& text) {
    return text.empty() ? "it must not be empty" : "";
  });
}

inline CLI::Option* add_repeatable(CLI::App& command, const char* name,
                                   std::vector<std::string>& values, const char* kind,
                                   const char* help) {
  return command.add_option(name, values, help)->type_name(kind)->allow_extra_args(false);
}

inline CLI::Option* add_config(CLI::App& command, std::string& file) {
  return add_text(command, "--config", file, "FILE", "Use this instead of the nearest weft.toml");
}

/// Each declares a subcommand's arguments.
Action add_dev(CLI::App& command);
Action add_bundle(CLI::App& command);
Action add_size(CLI::App& command);

}  // namespace weft::cli
