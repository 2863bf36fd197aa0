// Where the characters of an element's text are, for a screen reader.

#include <weft/screen/screen.hpp>

#include "editor.hpp"
#include "scrolling.hpp"
#include "stage.hpp"

namespace weft::screen {
namespace {

/// The corner of the box's content before it is scrolled, in the window.
Point unscrolled_corner(const Box& box) {
  const Rect rect = in_window(box, box.border_box());
  return Point{rect.x, rect.y} - box.scrolled();
}

}  // namespace

std::optional<Character> Screen::character_in(const document::Node& element,
                                              std::size_t offset) const {
  stage_->refresh();
  Editor* editor = Editor::of(&element);
  if (!editor) return std::nullopt;
  Box& box = *Box::of(element);
  Character found = editor->character_at(box, offset);
  found.rect = found.rect + unscrolled_corner(box);
  return found;
}

std::optional<std::size_t> Screen::offset_in(const document::Node& element, Point point) const {
  stage_->refresh();
  Editor* editor = Editor::of(&element);
  if (!editor) return std::nullopt;
  return editor->offset_at(point - unscrolled_corner(*Box::of(element)));
}

}  // namespace weft::screen
