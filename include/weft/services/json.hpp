#pragma once

#include <string>
#include <string_view>

#include <weft/services/failure.hpp>

namespace weft {

template <class T>
std::string to_json(const T& value);

template <class T>
Result<T> from_json(std::string_view text);

}  // namespace weft
