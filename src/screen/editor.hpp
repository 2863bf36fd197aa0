#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include <weft/document/state.hpp>
#include <weft/document/viewer.hpp>
#include <weft/screen/screen.hpp>
#include <weft/text/flow.hpp>

#include "box.hpp"

namespace weft::screen {

/// A text field's text, selection and caret. The document owns all three: this shows them, and
/// says where they are. Offsets are those of the field's own text.
class Editor final : public Leaf {
 public:
  explicit Editor(text::Fonts& fonts) : fonts_(fonts), flow_(fonts), placeholder_(fonts) {}

  /// Null unless the element is a text field that is shown.
  static Editor* of(const document::Node* element);

  /// Catches up with the field and its look.
  void read(const Box& box);

  Kind kind() override { return Kind::control; }
  double min_content_width() override { return width_; }
  double max_content_width() override { return width_; }
  Extent extent_at(double /*width*/) override { return extent_; }

  Fit fit(Box& box) override;
  void paint(Canvas& canvas, const Box& box, Point corner) override;

  /// Each of these touches the box if it must.
  void set_focused(Box& box, bool focused);
  void set_caret_lit(Box& box, bool lit);
  void scroll_to_caret(Box& box);

  /// From the box's corner, before it is scrolled.
  Rect caret_rect() const { return caret_rect_; }
  /// Not for a password.
  Character character_at(Box& box, std::size_t offset);
  std::size_t offset_at(Point point);
  std::size_t move_caret(const Box& box, std::size_t from, document::Viewer::Move move);

 private:
  // A password shows a dot for each grapheme, so it has offsets of its own.
  text::Caret to_shown(std::size_t offset) const;
  std::size_t choose(text::Caret caret);

  text::Caret move_down(text::Caret from, double lines);
  std::vector<text::Fragment> fragments_in_view(const Box& box, document::Selection range);
  void settle_scroll(Box& box);
  void follow_caret(Box& box);

  text::Fonts& fonts_;
  text::Flow flow_;
  text::Paragraph placeholder_;
  std::optional<std::vector<std::size_t>> dots_;  ///< the offset of each, and of the end
  document::Selection selection_;
  document::Selection composition_;
  bool shows_placeholder_ = false;

  double width_ = 0;
  double line_height_ = 0;
  Extent extent_;
  Point origin_;

  text::Caret chosen_;            ///< the last that a key or the pointer chose
  std::optional<double> column_;  ///< the x that moving up and down from there keeps to
  Rect caret_rect_;
  Rect marked_;  ///< holds the caret, and what shows of the selection and the composition
  bool all_changed_ = true;
  bool focused_ = false;
  bool caret_lit_ = false;
  bool follows_caret_ = false;
};

}  // namespace weft::screen
