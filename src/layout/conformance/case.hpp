#pragma once

#include <pugixml.hpp>

namespace weft::layout::conformance {

/// Lays out a `<test>`. Throws an exception that says how its boxes differ from those expected, or
/// what in it is not understood.
void check(pugi::xml_node test);

}  // namespace weft::layout::conformance
