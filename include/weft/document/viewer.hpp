#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <weft/base/geometry.hpp>
#include <weft/document/node.hpp>

namespace weft::document {

/// What gives a document boxes and pixels. Without one, a document makes do with no geometry.
class Viewer {
 public:
  virtual ~Viewer() = default;

  // A commit calls these, so they must not allocate. They are only for nodes that have a `box`: a
  // change to one that has none is told as a change to its parent's children.

  virtual void children_changed(const Node& parent) noexcept = 0;
  /// Its text, attributes, style, value, checkedness, selection, composition or `scroll_asked`.
  virtual void changed(const Node& node) noexcept = 0;
  /// Its block is released, and it may be freed at any time from now. Its `box` is then cleared.
  virtual void released(const Node& node) noexcept = 0;
  /// The app has asked for this, or a key has moved focus there. The node may have no box yet.
  virtual void reveal(const Node& element) noexcept = 0;

  // Default actions call these, between turns.

  enum class Move : std::uint8_t { left, right, up, down, page_up, page_down, home, end };
  /// Where a key takes a field's caret, by its lines as they are shown.
  virtual std::size_t move_caret(const Node& field, std::size_t from, Move move) = 0;
  /// The main button has gone down on an element, and if that is a field has focused it: select by
  /// where the pointer is.
  virtual void pressed_in(const Node& element) = 0;
  /// Where a context menu that a key asks for goes, in the element's window.
  virtual geometry::Point middle_of(const Node& /*element*/) { return {}; }
  /// A key went down, and neither a handler nor a default action has used it.
  virtual void unused_key(std::string_view name, std::uint32_t modifiers) = 0;

  virtual std::string read_clipboard() = 0;
  virtual void write_clipboard(std::string_view text) = 0;
  virtual void follow_link(std::string_view url) = 0;
};

}  // namespace weft::document
