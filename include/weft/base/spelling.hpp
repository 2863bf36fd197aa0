#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace weft {

/// The edits between the starts of two texts, whatever their case. A swap is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// "; did you mean click?", or nothing if there is no choice.
template <class Choices, class Name = std::identity>
std::string did_you_mean(std::string_view word, const Choices& choices, Name name = {}) {
  const auto nearest = std::ranges::min_element(choices, {}, [&](const auto& choice) {
    return edit_distance(word, std::invoke(name, choice));
  });
  if (nearest == std::ranges::end(choices)) return "";
  return "; did you mean " + std::string(std::invoke(name, *nearest)) + "?";
}

}  // namespace weft
