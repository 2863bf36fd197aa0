#pragma once

#include <string>
#include <vector>

namespace weft::cli {

struct SpecArguments {
  bool check = false;
  std::string host = "headless";
  double timeout_seconds = 60;
  std::vector<std::string> operands;  ///< the app, unless `check` is set; then files and folders
};

/// `weft spec`. Returns whether every spec passed, and throws if it could not run them.
bool run_specs(const SpecArguments& arguments);

}  // namespace weft::cli
