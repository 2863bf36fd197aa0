#pragma once

#include <cstdint>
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

std::string show(const std::string& text);
std::string show(bool state);
std::string show(std::int64_t number);

template <class T>
std::string show(const std::optional<T>& value) {
  return value ? show(*value) : "none";
}

/// Throws a `Mismatch` that says "wrong `what`", unless the two are equal.
void expect_equal(const std::string& what, const auto& expected, const auto& actual,
                  Evidence evidence = {}) {
  if (actual == expected) return;
  evidence.expected = show(expected);
  evidence.actual = show(actual);
  throw Mismatch("wrong " + what, std::move(evidence));
}

/// Lays out a `Failure::message`. `step` is empty outside the steps.
std::string report(std::string_view cause, std::string_view step, const Evidence& evidence,
                   const Page& page);

}  // namespace weft::spec
