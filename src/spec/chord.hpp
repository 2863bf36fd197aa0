#pragma once

#include <expected>
#include <string>
#include <string_view>

namespace weft::spec {

/// The DOM's name for one key, such as "Escape" for "esc", or what is wrong with it.
std::expected<std::string_view, std::string> parse_key(std::string_view text);

}  // namespace weft::spec
