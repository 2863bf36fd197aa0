#include <stdexcept>

#include "commands.hpp"

namespace weft::cli {

Action add_size(CLI::App& /*command*/) {
  return []() -> int { throw std::runtime_error("this version has no weft size"); };
}

}  // namespace weft::cli
