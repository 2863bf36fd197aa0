#pragma once

#include <stdexcept>
#include <string_view>

#include <weft/layout/style.hpp>

namespace weft::layout::conformance {

/// Why a case fails.
class Miss : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Sets a CSS property. One that is unknown, or has an unknown value, is a `Miss`.
void set_property(Style& style, std::string_view name, std::string_view text);

/// A length such as "10px" or "max-content".
Length parse_length(std::string_view text);

}  // namespace weft::layout::conformance
