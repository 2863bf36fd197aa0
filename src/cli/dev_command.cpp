#include <stdexcept>

#include "commands.hpp"

namespace weft::cli {

Action add_dev(CLI::App& /*command*/) {
  return []() -> int { throw std::runtime_error("this version has no weft dev"); };
}

}  // namespace weft::cli
