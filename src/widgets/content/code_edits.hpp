#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// What Enter and Tab do to code.
namespace weft::detail {

struct CodeEdit {
  std::size_t begin = 0, end = 0;  ///< what is replaced
  std::string text;
  std::size_t anchor = 0, caret = 0;  ///< afterwards
};

struct CodeSelection {
  /// Keeps the line's indentation, and adds a level after an opening bracket.
  CodeEdit break_line() const;
  /// With nothing selected, goes to the next level's column. Else it moves the selected lines.
  std::optional<CodeEdit> indent() const;
  std::optional<CodeEdit> outdent() const;

  std::string_view text;
  std::size_t anchor, caret;
  std::string_view level;  ///< of indentation
};

}  // namespace weft::detail
