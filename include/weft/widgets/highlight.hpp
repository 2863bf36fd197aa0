#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace weft::ui {

/// What a piece of code is. The theme has a colour for each, such as `theme::code_keyword`.
enum class Syntax : std::uint8_t { keyword, type, function, string, number, comment };

/// A piece of a line of code.
struct CodeToken {
  std::size_t begin = 0;  ///< in bytes from the line's start
  std::size_t end = 0;    ///< just past its last byte
  Syntax kind{};          ///< decides its colour

  friend bool operator==(const CodeToken&, const CodeToken&) = default;
};

/// Adds the tokens of one line, from left to right, and returns the state that the next line is
/// given, such as "in a comment". The first line's state is 0. It must depend on nothing else.
using Highlighter = std::uint32_t (*)(std::string_view line, std::uint32_t state,
                                      std::vector<CodeToken>& tokens);

/// The highlighters that come with Weft. An app holds only those that it names.
namespace highlight {

/// For C++ and C.
std::uint32_t cpp(std::string_view line, std::uint32_t state, std::vector<CodeToken>& tokens);
/// For JSON.
std::uint32_t json(std::string_view line, std::uint32_t state, std::vector<CodeToken>& tokens);

}  // namespace highlight
}  // namespace weft::ui
