#pragma once

#include <span>
#include <vector>

#include <weft/spec/driver.hpp>
#include <weft/spec/spec.hpp>

#include "fakes/fake_port.hpp"

/// The steps that act. Finding is apart from acting, so that a benchmark can time the second alone.
namespace weft::spec {

/// Throws a `Mismatch` if a person could not use it.
Element find_target(const Page& page, const Locator& locator);
/// The same for each of the step's locators.
std::vector<Element> find_targets(const Page& page, const Step& step);

/// Follows a step of any group but the checks, work and screenshots, and lets the app hear what
/// came of it.
void act(FakePort& world, Driver& driver, const Step& step, std::span<const Element> targets);

}  // namespace weft::spec
