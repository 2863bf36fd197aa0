#pragma once

#include <span>
#include <vector>

#include <weft/style/term.hpp>

#include "model.hpp"

namespace weft::inspector {

/// Adds typed style as CSS would spell it. A later setting replaces an earlier one of its name.
void add_settings(std::vector<Setting>& settings, std::span<const style::Term> terms, bool dark);

}  // namespace weft::inspector
