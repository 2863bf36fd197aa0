#pragma once

#include <array>

#include <weft/runner/process.hpp>

namespace weft::runner {

/// Starts a command as the leader of a new group. A standard stream of -1 is /dev/null.
pid_t spawn(const Command& command, const std::array<int, 3>& streams);

}  // namespace weft::runner
