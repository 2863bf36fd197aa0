#pragma once

#include <string>

#include "tools.hpp"

namespace weft::bundle {

struct Architecture {
  const char* name;  ///< as `uname -m` has it
  const char* debian_name;
  const char* libraries;  ///< where Debian keeps them
};

/// A program that is fit for other machines.
struct Program {
  Path file;  ///< stripped, and with no RUNPATH
  std::string bytes;
  Architecture architecture;
};

/// Strips a copy of a program into the bench's folder. Refuses one that has spec code, or that
/// would run only where it was built.
Program prepare_program(const Bench& bench, const Path& built);

}  // namespace weft::bundle
