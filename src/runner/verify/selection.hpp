#pragma once

#include <string>
#include <vector>

#include <weft/runner/verify.hpp>

#include "verification.hpp"

namespace weft::runner {

/// Every check and then every suite, each selected or not, with the reason. `changes` are relative
/// to `top`, and count only if there is a base. Throws if an option names no step.
std::vector<Step> select_steps(const Project& project, const VerifyOptions& options,
                               const Path& top, const std::vector<std::string>& changes);

}  // namespace weft::runner
