#pragma once

#include <iosfwd>
#include <string>

#include <weft/runner/supervisor.hpp>
#include <weft/workshop/build_tree.hpp>

namespace weft::bundle {

/// What `weft bundle` was asked for. An empty text means the default.
struct Options {
  std::string app;
  std::string preset = workshop::release_preset;
  std::string out;
  bool web = false;  ///< with neither this nor `desktop`, each host that the app has
  bool desktop = false;
  std::string base;  ///< the URL path at which the site will be served
  bool deb = true;
  std::string package;
  std::string maintainer;
};

/// Builds an app of the nearest project, and writes its site and packages. Gives the exit status,
/// and throws for a fault of usage or set-up.
int bundle(const Options& options, const runner::Supervisor& supervisor, std::ostream& out,
           std::ostream& errors);

}  // namespace weft::bundle
