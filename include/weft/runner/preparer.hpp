#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <weft/runner/project.hpp>

namespace weft::runner {

/// In a `specs` suite's `prepare`, this stands for each host that has a case to run.
inline constexpr std::string_view host_placeholder = "{host}";

struct PrepareFault : std::runtime_error {
  PrepareFault(const std::string& cause, std::string printed)
      : std::runtime_error(cause), output(std::move(printed)) {}

  std::string output;  ///< the user has seen it, and reports have not
};

/// Runs suites' `prepare` commands, equal ones once in all, and shows their output on standard
/// error.
class Preparer {
 public:
  /// One that is not `enabled` takes every suite to be prepared.
  Preparer(const Supervisor& supervisor, bool enabled)
      : supervisor_(supervisor), enabled_(enabled) {}

  /// Each returns why the cases cannot run on this machine, or nothing. They throw if the command
  /// fails.
  std::string before_listing(const SuiteEntry& entry, const Path& root);
  std::string before_running(const SuiteEntry& entry, const std::string& host, const Path& root);

 private:
  using Words = std::vector<std::string>;

  std::string run_once(const SuiteEntry& entry, const Words& arguments, const Path& root);

  const Supervisor& supervisor_;
  bool enabled_;
  std::map<std::pair<Words, Words>, std::string> answers_;  ///< by arguments and environment
};

}  // namespace weft::runner
