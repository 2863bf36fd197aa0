#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <weft/widgets/highlight.hpp>

namespace weft::detail {

/// A text by lines. A line is highlighted when it or a later one is asked for, and again only if
/// its text or the state that it starts in has changed.
class CodeLines {
 public:
  /// A longer line is left plain.
  static constexpr std::size_t longest_highlighted = 10'000;

  struct Line {
    std::size_t begin = 0;
    std::size_t revision = 0;  ///< new each time that it is highlighted, and until then zero
    std::uint32_t state_before = 0;
    std::uint32_t state_after = 0;
    std::vector<ui::CodeToken> tokens;
  };

  /// Line ends become "\n", as they do in a field.
  void set(std::string_view text, ui::Highlighter highlighter);

  std::string_view text() const { return text_; }
  std::size_t size() const { return lines_.size(); }
  /// Without its line end.
  std::string_view text_of(std::size_t index) const;
  const Line& highlighted(std::size_t index);

 private:
  void follow(std::string_view text);
  std::size_t index_at(std::size_t offset) const;

  std::string text_;
  std::vector<Line> lines_{1};
  ui::Highlighter highlighter_ = nullptr;
  std::size_t settled_ = 0;  ///< how many lines, from the first, are known to be up to date
  std::size_t revisions_ = 0;
};

}  // namespace weft::detail
