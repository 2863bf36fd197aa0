#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <weft/runner/suite.hpp>
#include <weft/runner/toml.hpp>

namespace weft::runner {

struct SuiteEntry {
  std::string name;
  std::unique_ptr<Suite> suite;
  Settings settings;
  std::vector<std::string> prepare;    ///< a command that builds it, if it has one
  std::vector<std::string> paths;      ///< what it depends on, as patterns
  std::vector<std::string> own_paths;  ///< its cases' files, which it depends on in any event
  std::optional<TomlTable> table;      ///< where it is declared, with its cases' overrides
};

/// A `[check.NAME]`, for `weft verify`. Of its settings, it uses the timeout, env and needs.
struct Check {
  std::string name;
  std::vector<std::string> run;
  Settings settings;
  std::vector<std::string> paths;
};

/// A `weft.toml`, or what stands in for one.
struct Project {
  std::string name;
  Path root;  ///< absolute
  Path known_failures;
  Path costs;
  Path lock;  ///< empty if there is no `weft.toml`
  /// What tells `weft test` to use this project, from the current folder.
  std::vector<std::string> selector;
  /// Both in the order of the file.
  std::vector<SuiteEntry> suites;
  std::vector<Check> checks;
};

/// Reads the `given` file, or if that is empty the nearest `weft.toml` at or above the current
/// folder.
Project read_project(const std::string& given);
Project ctest_project(const std::string& build_folder);
Project gtest_project(const std::string& program);

/// A suite's settings with those of a table on top.
Settings read_settings(const TomlTable& table, Settings settings);

/// Those of the settings' `needs` that this machine lacks.
std::vector<std::string> missing_needs(const Settings& settings, const Path& root);
/// "needs ruby, make", or nothing.
std::string describe_missing_needs(const Settings& settings, const Path& root);

}  // namespace weft::runner
