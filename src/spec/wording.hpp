#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

/// Text helpers for comparing, and for messages.
namespace weft::spec {

/// Trims white space, and turns each inner run of it into one space.
std::string fold_space(std::string_view text);

/// The number of characters in UTF-8 text.
std::size_t character_count(std::string_view text);

/// The text as a string literal of the spec language.
std::string quote(std::string_view text);

/// Cuts text that is longer than `limit` bytes at a character's edge, and marks the cut.
std::string shorten(std::string_view text, std::size_t limit = 100);

/// The edits between the starts of two texts, whatever their case. A swap is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// "unknown step clik; did you mean click?"
template <class Choices, class Name = std::identity>
std::string unknown(std::string_view kind, std::string_view word, const Choices& choices,
                    Name name = {}) {
  const auto nearest = std::ranges::min_element(choices, {}, [&](const auto& choice) {
    return edit_distance(word, std::invoke(name, choice));
  });
  return "unknown " + std::string(kind) + " " + shorten(word) + "; did you mean " +
         std::string(std::invoke(name, *nearest)) + "?";
}

}  // namespace weft::spec
