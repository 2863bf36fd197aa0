#pragma once

#include <iosfwd>

#include <weft/runner/supervisor.hpp>

namespace weft::workshop {

/// `weft doctor`. Says whether this machine has all that is needed: by the apps of the project that
/// the current folder is in, or else by a new one.
bool examine_machine(const runner::Supervisor& supervisor, std::ostream& out, bool coloured);

}  // namespace weft::workshop
