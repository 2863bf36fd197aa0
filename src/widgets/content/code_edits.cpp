#include "code_edits.hpp"

#include <algorithm>
#include <utility>

#include "scanning.hpp"

namespace weft::detail {
namespace {

CodeEdit code_insertion(std::size_t begin, std::size_t end, std::string text) {
  const std::size_t caret = begin + text.size();
  return {begin, end, std::move(text), caret, caret};
}

/// Nothing if no line would move.
std::optional<CodeEdit> shift_code_lines(const CodeSelection& from, bool outwards) {
  using namespace scanning;
  const auto [text, anchor, caret, level] = from;
  const auto [first, last] = std::minmax(anchor, caret);
  // A selection that ends at a line's start leaves that line alone.
  CodeEdit edit{.begin = line_start(text, first),
                .end = line_end(text, last > first ? last - 1 : last),
                .anchor = anchor,
                .caret = caret};
  const std::size_t level_width = level == "\t" ? 4 : level.size();

  for (std::size_t start = edit.begin; start <= edit.end; start = line_end(text, start) + 1) {
    const std::string_view line = text.substr(start, line_end(text, start) - start);
    const std::size_t one_level =
        line.starts_with('\t') ? 1 : std::min(past(line, 0, " "), level_width);
    const std::size_t removed = outwards ? one_level : 0;
    const std::string_view added = outwards || line.empty() ? "" : level;
    edit.text.append(start > edit.begin ? "\n" : "").append(added).append(line.substr(removed));
    const auto shift = [&](std::size_t& offset, std::size_t was) {
      if (was > start) offset += added.size() - std::min(removed, was - start);
    };
    shift(edit.anchor, anchor);
    shift(edit.caret, caret);
  }
  if (edit.text.size() == edit.end - edit.begin) return std::nullopt;
  return edit;
}

}  // namespace

CodeEdit CodeSelection::break_line() const {
  using namespace scanning;
  const auto [begin, end] = std::minmax(anchor, caret);
  const std::string_view before = text.substr(0, begin).substr(line_start(text, begin));
  const std::string new_line = std::string("\n").append(before.substr(0, past(before, 0, blanks)));

  const std::string_view code = trim_end(before);
  const std::size_t bracket = std::string_view("([{").find(byte_at(code, code.size() - 1));
  if (bracket == std::string_view::npos) return code_insertion(begin, end, new_line);
  CodeEdit edit = code_insertion(begin, end, std::string(new_line).append(level));
  if (byte_at(text, end) == ")]}"[bracket]) edit.text += new_line;
  return edit;
}

std::optional<CodeEdit> CodeSelection::indent() const {
  if (anchor != caret) return shift_code_lines(*this, false);
  const std::size_t column = caret - scanning::line_start(text, caret);
  return code_insertion(caret, caret, std::string(level.substr(column % level.size())));
}

std::optional<CodeEdit> CodeSelection::outdent() const { return shift_code_lines(*this, true); }

}  // namespace weft::detail
