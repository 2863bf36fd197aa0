#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <weft/runner/suite.hpp>

/// The kinds of suite. Relative paths are from `root`, which is absolute, and is where cases run.
namespace weft::runner {

struct CommandSuite {
  Path root;
  std::vector<std::string> files;  ///< patterns
  std::vector<std::string> run;
  std::vector<std::string> control;
};

struct SpecsSuite {
  Path root;
  std::string app;
  std::vector<std::string> files;  ///< patterns
  std::vector<std::string> hosts;
  std::string site;  ///< the folder that the web host runs, in place of `app`
  bool files_are_literal = false;
};

/// Why specs cannot run on a host of this name, if they cannot.
std::optional<std::string> host_fault(const std::string& host);
/// Why this folder is not a site, if it is not.
std::optional<std::string> site_fault(const Path& root, const std::string& site);

/// What the web host needs on PATH.
inline constexpr const char* browser_program = "chromium";

/// The ignored group of GoogleTest's `DISABLED_` tests, which run only when they are asked for.
inline constexpr const char* disabled_group = "disabled";

struct GtestSuite {
  Path root;
  std::string program;
  std::vector<std::string> arguments;
};

struct CtestSuite {
  Path build;                 ///< absolute
  std::string configuration;  ///< for a multi-configuration build
};

std::unique_ptr<Suite> make_suite(CommandSuite description);
std::unique_ptr<Suite> make_suite(SpecsSuite description);
std::unique_ptr<Suite> make_suite(GtestSuite description);
std::unique_ptr<Suite> make_suite(CtestSuite description);

}  // namespace weft::runner
