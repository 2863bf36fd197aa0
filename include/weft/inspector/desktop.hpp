#pragma once

#include <weft/desktop/run.hpp>

namespace weft::inspector {

/// As `desktop::run`, and F12 opens the inspector.
int run_inspected(FunctionRef<View()> app, const desktop::Options& options);

}  // namespace weft::inspector
