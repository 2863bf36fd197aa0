#pragma once

#include <span>
#include <vector>

#include <weft/spec/driver.hpp>
#include <weft/spec/spec.hpp>

/// The steps that act. Finding is apart from acting, so that a benchmark can time the second alone.
namespace weft::spec {

/// The element for each of the step's locators. Throws a `Mismatch` if a person could not use one.
std::vector<Element> find_targets(const Page& page, const Step& step);

void act(Driver& driver, const Step& step, std::span<const Element> targets);

}  // namespace weft::spec
