#pragma once

#include <string>

#include <weft/reactive/node.hpp>

namespace weft::detail {

/// Adds a line for each signal and memo that `reader` has read, and beneath a memo for each of its
/// own. A line's fields are parted by tabs: depth from 1, kind, value, and where it was made. It
/// runs nothing. Only development builds have it.
void describe_sources(const Computation* reader, std::string& lines, int depth = 1);

}  // namespace weft::detail
