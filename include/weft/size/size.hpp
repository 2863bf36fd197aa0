#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <vector>

namespace weft::size {

/// An empty string means that the option was not given.
struct Options {
  std::vector<std::string> operands;  ///< an app's name, or paths
  std::string preset;
  std::string config;
  std::string json;
  std::string compare;
  std::size_t top = 10;
  bool web = false;
  bool desktop = false;
};

/// `weft size`. Returns its exit status, and throws on a fault of set-up or usage.
int show_size(const Options& options, std::ostream& out, std::ostream& errors);

}  // namespace weft::size
