#include <weft/editing/buffer.hpp>

#include <algorithm>
#include <utility>

#include <weft/editing/boundaries.hpp>

namespace weft::editing {

void Buffer::assign(std::string_view text) {
  text_ = text;
  selection_ = Selection::at(text_.size());
  composition_ = {};
  history_.clear();
}

bool Buffer::select(Selection selection) noexcept {
  selection = within(text_, selection);
  if (std::exchange(selection_, selection) == selection) return false;
  if (composition_.empty()) history_.close_step();
  return true;
}

void Buffer::replace(Range range, std::string_view text, Cause cause) {
  range = within(text_, {.anchor = range.begin, .caret = range.end}).range();
  if (range.empty() && text.empty()) return;
  // The history must not hold an edit that then fails.
  text_.reserve(text_.size() - range.size() + text.size());
  history_.record(text_, selection_, range, text.size(), cause);
  text_.replace(range.begin, range.size(), text);
  selection_ = Selection::at(range.begin + text.size());
  composition_ = {};
}

void Buffer::compose(std::string_view text, std::size_t caret) {
  const Range range = composition_.empty() ? selection_.range() : composition_;
  replace(range, text, Cause::composing);
  if (text.empty()) {
    settle();
  } else {
    composition_ = {.begin = range.begin, .end = range.begin + text.size()};
    selection_ = Selection::at(range.begin + code_point_at(text, caret));
  }
}

void Buffer::settle() noexcept {
  composition_ = {};
  history_.close_step();
}

void Buffer::undo() {
  settle();
  if (can_undo()) selection_ = history_.undo(text_);
}

void Buffer::redo() {
  settle();
  if (can_redo()) selection_ = history_.redo(text_);
}

Selection within(std::string_view text, Selection selection) {
  return {.anchor = code_point_at(text, selection.anchor),
          .caret = code_point_at(text, selection.caret)};
}

void normalize_line_breaks(std::string& text) noexcept {
  std::size_t size = std::min(text.find('\r'), text.size());
  char previous = 0;
  for (const char byte : std::string_view(text).substr(size)) {
    if (byte != '\n' || previous != '\r') text[size++] = byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  text.erase(size);
}

}  // namespace weft::editing
