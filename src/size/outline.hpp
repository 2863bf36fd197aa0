#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace weft::size {

struct Outline {
  /// With no return type, template arguments, parameters or inline namespaces.
  std::string name;
  /// The functions that define the lambdas which a template was given.
  std::vector<std::string> lambda_homes;
};

/// Outlines a symbol as GCC's or LLVM's demangler wrote it, or as far as it can if neither could.
Outline outline_of(std::string_view symbol);

}  // namespace weft::size
