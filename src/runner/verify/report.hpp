#pragma once

#include <iosfwd>

#include "verification.hpp"

namespace weft::runner {

/// What is selected and why, and the prerequisites that are missing.
void write_plan(const Verification& verification, std::ostream& out);

/// What became of each selected step, and then the verdict.
void write_summary(const Verification& verification, std::ostream& out);

void write_json(const Verification& verification, std::ostream& out);

}  // namespace weft::runner
