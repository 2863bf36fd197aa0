#pragma once

#include <string>

#include "tools.hpp"

namespace weft::bundle {

struct Architecture {
  const char* name;  ///< as `uname -m` has it
  const char* debian_name;
};

/// A program that is fit for other machines.
struct Program {
  Path file;  ///< stripped
  std::string bytes;
  Architecture architecture;
};

/// Strips a copy of a program into the bench's folder. Refuses one that has spec code, or that
/// would run only where it was built.
Program prepare_program(const Bench& bench, const Path& built);

}  // namespace weft::bundle
