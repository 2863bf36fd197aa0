#include <stdexcept>

#include "commands.hpp"

namespace weft::cli {

Action add_bundle(CLI::App& /*command*/) {
  return []() -> int { throw std::runtime_error("this version has no weft bundle"); };
}

}  // namespace weft::cli
