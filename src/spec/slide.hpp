#pragma once

#include <string>

#include <weft/spec/driver.hpp>
#include <weft/spec/spec.hpp>

namespace weft::spec {

/// Whether it is a slider that is made of boxes, and so has no value for a host to set.
bool is_drawn_slider(const Page& page, Element element);

/// Brings such a slider to a number as a user would, by its keys.
void slide_to(Driver& driver, const Locator& slider, const std::string& number);

}  // namespace weft::spec
