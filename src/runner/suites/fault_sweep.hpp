#pragma once

#include <cstddef>
#include <string>

#include "forking_app.hpp"

namespace weft::runner {

/// Runs a spec on the headless host to count its allocations, and then once for each with that one
/// failing, `at_once` at a time. Each of those runs has the whole of the case's time.
Outcome sweep_allocations(Job& job, ForkingApp& app, const std::string& spec, std::size_t at_once);

}  // namespace weft::runner
