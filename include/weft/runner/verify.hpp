#pragma once

#include <string>
#include <vector>

#include <weft/runner/project.hpp>
#include <weft/runner/supervisor.hpp>

namespace weft::runner {

struct VerifyOptions {
  std::string base;  ///< empty if it was not given
  std::vector<std::string> suites;
  bool all = false;
  bool plan = false;
  bool json = false;
  bool no_prepare = false;
};

/// `weft verify`. Returns its exit status, and throws on a fault of set-up or usage.
int verify(const Project& project, const VerifyOptions& options, Supervisor& supervisor);

}  // namespace weft::runner
