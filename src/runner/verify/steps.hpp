#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include <weft/runner/preparer.hpp>

#include "verification.hpp"

namespace weft::runner {

/// Those of a step's `needs` that this machine lacks, and a check's program if it lacks that.
std::vector<std::string> missing_prerequisites(const Step& step, const Project& project);

/// Runs the selected steps until one does not pass, and returns the exit status.
int run_steps(std::vector<Step>& steps, const Project& project, Preparer& preparer,
              Supervisor& supervisor, std::ostream& out, bool out_is_terminal);

}  // namespace weft::runner
