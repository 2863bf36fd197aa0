#pragma once

#include <iosfwd>
#include <string>

#include <weft/runner/supervisor.hpp>

namespace weft::workshop {

/// An empty string means that the option was not given.
struct BuildOptions {
  std::string app;
  std::string preset;
  std::string spec_host;
  bool web = false;
  bool desktop = false;
  bool release = false;
};

/// `weft build`. Returns its exit status, and throws on a fault of set-up or usage.
int build_apps(const BuildOptions& options, const runner::Supervisor& supervisor,
               std::ostream& out);

}  // namespace weft::workshop
