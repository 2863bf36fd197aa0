#pragma once

#include <expected>
#include <string>
#include <string_view>

#include <weft/spec/spec.hpp>

namespace weft::spec {

/// Reads "ctrl+shift+p", or says what is wrong with it. Names may be in any case. As on a
/// keyboard, shift makes a letter a capital.
std::expected<Chord, std::string> parse_chord(std::string_view text);

}  // namespace weft::spec
