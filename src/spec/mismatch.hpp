#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <weft/spec/driver.hpp>

namespace weft::spec {

/// What shows that a step failed. Any part may be missing.
struct Evidence {
  std::string expected;
  std::string actual;
  std::vector<std::string> near_misses;
  std::optional<Element> place;  ///< where in the tree to look
};

/// Thrown where the page is not as a step needs it.
struct Mismatch : std::runtime_error {
  Mismatch(const std::string& cause, Evidence found)
      : std::runtime_error(cause), evidence(std::move(found)) {}

  Evidence evidence;
};

/// Lays out a `Failure::message`. `step` is empty outside the steps.
std::string report(std::string_view cause, std::string_view step, const Evidence& evidence,
                   const Page& page);

}  // namespace weft::spec
