#pragma once

#include <string>
#include <vector>

#include <weft/runner/process.hpp>

#include "contents.hpp"

namespace weft::bundle {

/// Runs tools in one folder.
struct Bench {
  /// Gives what the tool prints. If it fails, throws a `Refusal` of `meaning` and its complaint.
  std::string output_of(const std::string& tool, std::vector<std::string> arguments,
                        const std::string& meaning) const;
  runner::Finished run(const std::string& tool, std::vector<std::string> arguments) const;

  const runner::Supervisor& supervisor;
  Path folder;
};

}  // namespace weft::bundle
