#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include <weft/spec/driver.hpp>
#include <weft/spec/spec.hpp>

namespace weft::spec {

inline constexpr std::string_view test_id_attribute = "data-testid";

/// The elements beneath `scope` in tree order, hidden or not.
std::vector<Element> descendants(const Page& page, Element scope);

/// Every element in `scope` that the locator finds.
std::vector<Element> locate(const Page& page, const Locator& locator, Element scope);

/// The same for the whole page. Throws a `Mismatch` unless there are exactly `count`.
std::vector<Element> locate_exactly(const Page& page, const Locator& locator, std::size_t count);

inline Element locate_one(const Page& page, const Locator& locator) {
  return locate_exactly(page, locator, 1).front();
}

}  // namespace weft::spec
