#pragma once

#include <weft/document/node.hpp>

namespace weft::document {

/// Whether the control meets its constraints. Fails with "not-modelled" rather than guess.
bool is_valid(const Node& control);

}  // namespace weft::document
