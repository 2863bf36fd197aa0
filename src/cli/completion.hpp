#pragma once

#include <span>
#include <string>
#include <string_view>

#include <CLI/CLI.hpp>

namespace weft::cli {

/// At each Tab, a shell's script runs `weft --complete WORD...`, so it never goes out of date.
inline constexpr std::string_view completion_request = "--complete";

/// What the last of the words could become: a line each, with a tab before its description. If
/// there is nothing, the shell offers files.
std::string completions(const CLI::App& program, std::span<const std::string> words);

}  // namespace weft::cli
