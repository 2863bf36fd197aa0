#pragma once

#include <cstdio>
#include <string_view>

#include <weft/runner/text.hpp>

namespace weft::devserver {

/// Prints a line at once, even into a pipe.
inline void say(std::string_view line) {
  std::puts(runner::printable(line).c_str());
  std::fflush(stdout);
}

}  // namespace weft::devserver
