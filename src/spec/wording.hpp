#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include <weft/base/spelling.hpp>
#include <weft/spec/parse.hpp>

/// Text helpers for comparing, and for messages.
namespace weft::spec {

/// Trims white space, and turns each inner run of it into one space.
std::string fold_space(std::string_view text);

/// Cuts text that is longer than `limit` bytes at a character's edge, and marks the cut.
std::string shorten(std::string_view text, std::size_t limit = 100);

/// "unknown step clik; did you mean click?"
template <class Choices, class Name = std::identity>
std::string unknown(std::string_view kind, std::string_view word, const Choices& choices,
                    Name name = {}) {
  return "unknown " + std::string(kind) + " " + shorten(word) + did_you_mean(word, choices, name);
}

}  // namespace weft::spec
