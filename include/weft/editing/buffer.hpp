#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <weft/editing/history.hpp>
#include <weft/editing/range.hpp>

namespace weft::editing {

/// A field's text, with its selection, its composition and what can be undone.
///
/// The text is in one piece, since the app is given all of it at each edit. An edit costs one move
/// of what follows it. Offsets that it is given are moved back to a code point within the text.
class Buffer {
 public:
  std::string_view text() const { return text_; }
  Selection selection() const { return selection_; }
  /// What an input method has yet to settle on. Empty if there is nothing.
  Range composition() const { return composition_; }

  /// After this, assigning a text of that size cannot allocate.
  void reserve(std::size_t size) { text_.reserve(size); }
  /// Starts afresh: the caret is at the end, and there is nothing to undo.
  void assign(std::string_view text);

  /// Says whether it changed anything.
  bool select(Selection selection) noexcept;
  /// Leaves the caret after `text`, which must not be part of the buffer.
  void replace(Range range, std::string_view text, Cause cause);

  /// Replaces the composition, or else the selection. `caret` is an offset in `text`.
  void compose(std::string_view text, std::size_t caret);
  /// Settles any composition as it stands, and makes the next edit start a step.
  void settle() noexcept;

  bool can_undo() const { return history_.can_undo(); }
  bool can_redo() const { return history_.can_redo(); }
  void undo();
  void redo();

 private:
  std::string text_;
  Selection selection_;
  Range composition_;
  History history_;
};

/// The nearest selection that is within the text, and splits no code point.
Selection within(std::string_view text, Selection selection);

/// Turns each CR LF, and each other CR, into LF. It never allocates.
void normalize_line_breaks(std::string& text) noexcept;

}  // namespace weft::editing
