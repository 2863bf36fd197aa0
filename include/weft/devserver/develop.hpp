#pragma once

#include <optional>
#include <string>

namespace weft::devserver {

struct Options {
  std::string app;  ///< empty for the project's only one
  std::string preset;
  bool desktop = false;
  std::optional<int> port;  ///< 0 is any; without one, the first that is free from 8000
  std::string proxy;        ///< the URL of the app's back end, or empty
};

/// `weft dev`: shows an app, and builds it again after each edit, until it is interrupted or its
/// window is closed. Throws on a fault of usage or set-up.
void develop(const Options& options);

}  // namespace weft::devserver
