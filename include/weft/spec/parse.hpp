#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include <weft/spec/spec.hpp>

namespace weft::spec {

inline constexpr std::size_t max_file_size = std::size_t{1} << 20;
inline constexpr int max_nesting = 64;

struct ParseError {
  Position position;
  std::string message;
};

std::expected<Spec, ParseError> parse(std::string_view source);
std::expected<Spec, ParseError> parse_file(const std::string& path);

/// Steps with no `test` around them: those of a spec, or short ones such as "click:Add;key:enter".
std::expected<std::vector<Step>, ParseError> parse_script(std::string_view source);
/// Setup forms with no `setup` around them.
std::expected<std::vector<Step>, ParseError> parse_setup(std::string_view source);
std::expected<Locator, ParseError> parse_locator(std::string_view source);

/// Reads "ctrl+shift+p", or says what is wrong with it. Names may be in any case. As on a
/// keyboard, shift makes a letter a capital.
std::expected<Chord, std::string> parse_chord(std::string_view text);

/// The text as a string literal of the spec language.
std::string quote(std::string_view text);

}  // namespace weft::spec
