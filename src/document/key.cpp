#include <weft/document/key.hpp>

#include <weft/view/protocol.hpp>

#include "words.hpp"

namespace weft::document {
namespace {

constexpr std::string_view named_keys =
    "Alt ArrowDown ArrowLeft ArrowRight ArrowUp Backspace CapsLock ContextMenu Control Delete End "
    "Enter Escape F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Home Insert Meta PageDown PageUp Shift "
    "Tab";

struct Alias {
  std::string_view written;
  std::string_view name;
};
constexpr Alias aliases[] = {
    {"cmd", "Meta"},         {"ctrl", "Control"},   {"del", "Delete"}, {"down", "ArrowDown"},
    {"esc", "Escape"},       {"left", "ArrowLeft"}, {"plus", "+"},     {"return", "Enter"},
    {"right", "ArrowRight"}, {"space", " "},        {"up", "ArrowUp"},
};

struct PhysicalKey {
  std::string_view characters;
  std::string_view code;
};
constexpr PhysicalKey punctuation[] = {
    {" ", "Space"},        {"`~", "Backquote"},    {"-_", "Minus"},      {"=+", "Equal"},
    {"[{", "BracketLeft"}, {"]}", "BracketRight"}, {"\\|", "Backslash"}, {";:", "Semicolon"},
    {"'\"", "Quote"},      {",<", "Comma"},        {".>", "Period"},     {"/?", "Slash"},
};

std::optional<std::string_view> key_name(std::string_view written) {
  if (!written.empty() && next_code_point(written, 0) == written.size()) return written;
  for (const Alias& alias : aliases) {
    if (equal_ignoring_case(alias.written, written)) return alias.name;
  }
  std::string_view names = named_keys;
  for (auto name = take_word(names); !name.empty(); name = take_word(names)) {
    if (equal_ignoring_case(name, written)) return name;
  }
  return std::nullopt;
}

std::uint32_t modifier_bit(std::string_view name) {
  if (name == "Control") return protocol::control_key;
  if (name == "Shift") return protocol::shift_key;
  if (name == "Alt") return protocol::alt_key;
  return name == "Meta" ? protocol::meta_key : 0;
}

char capital(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

}  // namespace

std::optional<Key> parse_key(std::string_view chord) {
  Key key;
  // A plus at the front is the key itself.
  for (auto plus = chord.find('+', 1); plus != std::string_view::npos; plus = chord.find('+', 1)) {
    const std::uint32_t bit = modifier_bit(key_name(chord.substr(0, plus)).value_or(""));
    if (bit == 0) return std::nullopt;
    key.modifiers |= bit;
    chord.remove_prefix(plus + 1);
  }
  const auto name = key_name(chord);
  if (!name) return std::nullopt;
  key.name = *name;
  if ((key.modifiers & protocol::shift_key) != 0) key.name[0] = capital(key.name[0]);
  return key;
}

std::string key_code(std::string_view name) {
  if (modifier_bit(name) != 0) return std::string(name) + "Left";
  if (name.size() != 1) return is_among(name, named_keys) ? std::string(name) : "";

  const char c = capital(name[0]);
  if (c >= 'A' && c <= 'Z') return std::string("Key") + c;
  const std::size_t digit = std::string_view("0123456789)!@#$%^&*(").find(c);
  if (digit != std::string_view::npos) return "Digit" + std::to_string(digit % 10);
  for (const PhysicalKey& key : punctuation) {
    if (key.characters.contains(c)) return std::string(key.code);
  }
  return "";
}

}  // namespace weft::document
