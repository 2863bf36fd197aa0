#include "chord.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>

#include <weft/base/utf8.hpp>
#include <weft/spec/parse.hpp>

#include "wording.hpp"

namespace weft::spec {
namespace {

struct ModifierName {
  std::string_view name;
  Chord::Modifier modifier;
};

constexpr ModifierName modifier_names[] = {
    {"ctrl", Chord::control}, {"control", Chord::control}, {"shift", Chord::shift},
    {"alt", Chord::alt},      {"meta", Chord::meta},       {"cmd", Chord::meta},
};

struct KeyName {
  std::string_view name;
  std::string_view key = name;
};

// clang-format off
constexpr KeyName key_names[] = {
    {"Enter"}, {"Tab"}, {"Escape"}, {"Backspace"}, {"Delete"}, {"Insert"}, {"Home"}, {"End"},
    {"PageUp"}, {"PageDown"}, {"ArrowUp"}, {"ArrowDown"}, {"ArrowLeft"}, {"ArrowRight"},
    {"ContextMenu"}, {"CapsLock"}, {"Control"}, {"Shift"}, {"Alt"}, {"Meta"},
    {"F1"}, {"F2"}, {"F3"}, {"F4"}, {"F5"}, {"F6"}, {"F7"}, {"F8"}, {"F9"}, {"F10"}, {"F11"}, {"F12"},
    {"Space", " "}, {"Esc", "Escape"}, {"Return", "Enter"},
    {"Up", "ArrowUp"}, {"Down", "ArrowDown"}, {"Left", "ArrowLeft"}, {"Right", "ArrowRight"},
};
// clang-format on

template <class Entry, std::size_t size>
const Entry* find_name(const Entry (&entries)[size], std::string_view name) {
  const Entry* found = std::ranges::find_if(
      entries, [&](const Entry& entry) { return edit_distance(entry.name, name) == 0; });
  return found == std::end(entries) ? nullptr : found;
}

}  // namespace

std::expected<std::string_view, std::string> parse_key(std::string_view text) {
  if (text.empty()) return std::unexpected("the key is missing");
  if (character_count(text) == 1) return text;
  if (const KeyName* found = find_name(key_names, text)) return found->key;
  return std::unexpected(unknown("key", text, key_names, &KeyName::name));
}

std::expected<Chord, std::string> parse_chord(std::string_view text) {
  Chord chord;
  // The search starts past the first character, which lets "ctrl++" name the plus key.
  for (auto plus = text.find('+', 1); plus != std::string_view::npos; plus = text.find('+', 1)) {
    const std::string_view name = text.substr(0, plus);
    const ModifierName* found = find_name(modifier_names, name);
    if (!found) {
      return std::unexpected(unknown("modifier", name, modifier_names, &ModifierName::name));
    }
    chord.modifiers |= found->modifier;
    text.remove_prefix(plus + 1);
  }

  const auto key = parse_key(text);
  if (!key) return std::unexpected(key.error());
  chord.key = *key;
  if (chord.modifiers & Chord::shift) {
    chord.key[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(chord.key[0])));
  }
  return chord;
}

}  // namespace weft::spec
