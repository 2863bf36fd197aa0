#pragma once

#include <string_view>
#include <vector>

#include <weft/spec/spec.hpp>

/// Steps that are quick to type in a shell, such as "click:Tasks;type:Hi;key:enter".
namespace weft::spec {

/// False for a spec's steps, which start with a parenthesis or a comment.
bool is_short_script(std::string_view source);

/// Throws `ParseError`.
std::vector<Step> parse_short_steps(std::string_view source);

}  // namespace weft::spec
