#pragma once

#include <string>

#include <CLI/CLI.hpp>

namespace weft::cli {

/// Sets how the program, and the subcommands that are added later, word their help and their
/// answers to a wrong command line.
void use_plain_help(CLI::App& program);

/// What help calls an option's value, such as FILE. It is empty for a flag.
std::string kind_of_value(const CLI::Option& option);

/// Those that help shows, with their dashes.
std::vector<std::string> long_options(const CLI::App& command);

}  // namespace weft::cli
