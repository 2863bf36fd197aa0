#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace weft::document {

struct Key {
  std::string name;             ///< the DOM's: "Enter", "ArrowLeft", "a", " "
  std::uint32_t modifiers = 0;  ///< `protocol::EventFlags`: Control 1, Shift 2, Alt 4, Meta 8

  friend bool operator==(const Key&, const Key&) = default;
};

/// Reads a chord such as "ctrl+shift+p", "Enter", "esc" or "ctrl++". Names may be in any case. As
/// on a keyboard, shift makes a letter a capital.
std::optional<Key> parse_key(std::string_view chord);

/// The physical key on a US keyboard, such as "KeyA". Empty if it has none.
std::string key_code(std::string_view name);

}  // namespace weft::document
