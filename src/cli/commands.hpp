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

inline CLI::Option* add_choice(CLI::App& command, const char* name, std::string& value,
                               const std::vector<std::string>& choices, const char* help) {
  return command.add_option(name, value, help)
      ->type_name(CLI::detail::join(choices, "|"))
      ->check(CLI::IsMember(choices));
}

inline CLI::Option* add_repeatable(CLI::App& command, const char* name,
                                   std::vector<std::string>& values, const char* kind,
                                   const char* help) {
  return command.add_option(name, values, help)->type_name(kind)->allow_extra_args(false);
}

inline CLI::Option* add_config(CLI::App& command, std::string& file) {
  return add_text(command, "--config", file, "FILE", "Use this instead of the nearest weft.toml");
}

inline CLI::Option* add_no_prepare(CLI::App& command, bool& flag) {
  return command.add_flag("--no-prepare", flag, "Do not run the suites' prepare commands");
}

/// Each declares a subcommand's arguments. An argument whose kind is "a|b" completes to those
/// words.
Action add_new(CLI::App& command);
Action add_dev(CLI::App& command);
Action add_build(CLI::App& command);
Action add_bundle(CLI::App& command);
Action add_size(CLI::App& command);
Action add_test(CLI::App& command);
Action add_spec(CLI::App& command);
Action add_verify(CLI::App& command);
Action add_lock(CLI::App& command);
Action add_fold(CLI::App& command);
Action add_aggregate(CLI::App& command);
Action add_doctor(CLI::App& command);
Action add_completion(CLI::App& command);

}  // namespace weft::cli
