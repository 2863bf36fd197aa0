#pragma once

#include <weft/services/port.hpp>

namespace weft::system {

/// Answers the operations of locale_operations.hpp, from the C library.
port::Answer call_locale(std::string_view operation, port::Fields fields);

}  // namespace weft::system
