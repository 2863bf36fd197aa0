#pragma once

#include <string>

#include <weft/spec/driver.hpp>
#include <weft/spec/spec.hpp>

namespace weft::spec {

/// As opposed to a `<select>`, which has the same role.
bool is_aria_combobox(const Page& page, Element element);

/// Opens the combobox and clicks the option of this name, as a person would. If the list does not
/// show it, as a long one may not, the name is typed first.
void pick_in_combobox(Driver& driver, const Locator& combobox, const std::string& name);

}  // namespace weft::spec
