#pragma once

#include <weft/spec/driver.hpp>
#include <weft/spec/spec.hpp>

#include "mismatch.hpp"

namespace weft::spec {

/// For a locator that finds nothing: the locators most like it that would, and where they lead.
Evidence near_misses(const Page& page, const Locator& locator);

}  // namespace weft::spec
