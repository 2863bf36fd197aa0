#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace weft::bundle {

/// The kinds of file that can name others.
enum class Syntax : std::uint8_t { none, page, sheet, script };

/// The parts of `text`, in order, that stand where a URL may, without query or fragment: any whole
/// string, any `url()`, and an attribute's value. Only one that names a file is known to be a URL.
std::vector<std::string_view> find_urls(std::string_view text, Syntax syntax);

std::string percent_decoded(std::string_view url);

}  // namespace weft::bundle
