#pragma once

#include <string>
#include <vector>

namespace weft::runner {

/// Applies a test's ENVIRONMENT_MODIFICATION to its `env`, which is as in `Command`. Throws
/// `std::runtime_error` on an entry that is not `NAME=operation:value`.
void modify_environment(std::vector<std::string>& env, const std::vector<std::string>& entries);

}  // namespace weft::runner
