#pragma once

#include <string>
#include <vector>

namespace weft::cli {

struct SpecArguments {
  bool check = false;
  bool serve = false;  ///< see web_host.hpp
  std::string host = "headless";
  double timeout_seconds = 60;
  std::vector<std::string> operands;  ///< the app, unless `check` is set; then files and folders
};

/// `weft spec`. Returns its exit status, and throws if it could not run the specs.
int spec_command(const SpecArguments& arguments);

}  // namespace weft::cli
