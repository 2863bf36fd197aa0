#pragma once

#include <string>

#include <weft/runner/suite.hpp>

namespace weft::runner {

/// A spec passes only if the app both says so and exits with status 0.
Outcome judge_spec(const std::string& file, const Finished& process);

}  // namespace weft::runner
