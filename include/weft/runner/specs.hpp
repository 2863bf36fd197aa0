#pragma once

#include <chrono>
#include <span>
#include <string>
#include <vector>

#include <weft/runner/process.hpp>
#include <weft/runner/report.hpp>

/// Specs as the runner knows them: files, and a program that answers for each with a JSON object.
namespace weft::runner {

/// Each file that is named, and the `.scm` files anywhere in each folder, in order of name. Throws
/// if a path is missing or a folder has none.
std::vector<std::string> find_specs(std::span<const std::string> paths);

/// A spec passes only if the process both says so and exits with status 0.
Verdict judge_spec(const std::string& path, const Finished& process);

/// Runs one spec in a fresh process of the app. Throws if the app cannot be started.
Verdict run_spec(const std::string& app, const std::string& path,
                 std::chrono::milliseconds timeout);

}  // namespace weft::runner
