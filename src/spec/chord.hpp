#pragma once

#include <expected>
#include <string>
#include <string_view>

#include <weft/spec/spec.hpp>

namespace weft::spec {

/// The DOM's name for one key, such as "Escape" for "esc", or what is wrong with it.
std::expected<std::string_view, std::string> parse_key(std::string_view text);

/// Reads "ctrl+shift+p", or says what is wrong with it. Names may be in any case. As on a
/// keyboard, shift makes a letter a capital.
std::expected<Chord, std::string> parse_chord(std::string_view text);

}  // namespace weft::spec
