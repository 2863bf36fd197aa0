#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <weft/text/paragraph.hpp>

#include "box.hpp"
#include "selection.hpp"

namespace weft::screen {

struct Supplies;

/// A run of text and inline elements, in lines.
class Prose final : public Leaf {
 public:
  /// Space to gather text in, which is kept from one paragraph to the next.
  struct Draft {
    std::string text;
    std::vector<text::Span> spans;
  };

  explicit Prose(Supplies& supplies);
  ~Prose() override { selection_.note_text(*this, selectable_text_, ""); }

  /// Shows the siblings from `first` up to `end`, whose elements have their looks.
  void set(const Look& look, const document::Node* first, const document::Node* end, Draft& draft);

  double min_content_width() override { return paragraph_.min_content_width(); }
  double max_content_width() override { return paragraph_.max_content_width(); }
  Extent extent_at(double width) override;

  Fit fit(Box& box) override;
  void paint(Canvas& canvas, const Box& box, Point corner) override;

  /// The innermost inline element at a point, or null.
  const Box* inline_at(const Box& box, Point point);
  /// Nothing if the element is not in this paragraph.
  std::optional<Rect> bounds_of(const Box& box, const Box& element);

  /// As it is shown. It is empty unless the box is selectable.
  std::string_view selectable_text() const { return selectable_text_; }
  std::size_t offset_at(const Box& box, Point point);
  /// Leaves out the elements that are unselectable.
  void for_each_selected(const Box& box, FunctionRef<void(editing::Range)> visit) const;

 private:
  class Gatherer;

  struct Stretch {
    const Box* element;
    std::size_t begin;
    std::size_t end;
    /// From an element's text to its border's outside, with the elements in it that end there too.
    float left = 0;
    float right = 0;
  };

  /// Makes room in the lines for the elements' margins, borders and padding.
  void space_out(std::vector<text::Span>& spans);
  /// An inline element's border box on one line.
  struct Piece {
    const Box* element;
    Rect rect;
  };

  /// Breaks the lines for the box, and returns where they start.
  Point place(const Box& box);
  void add_pieces(const Stretch& stretch);
  void paint_rules(Canvas& canvas, const Heritage& text, std::size_t begin, std::size_t end,
                   Point origin) const;

  text::Fonts& fonts_;
  TextSelection& selection_;
  text::Paragraph paragraph_;
  std::string selectable_text_;
  std::size_t size_ = 0;
  bool right_to_left_ = false;
  Rect body_;
  // These are empty for plain text.
  std::vector<Piece> pieces_;
  std::vector<Stretch> elements_;  ///< each before those in it
  std::vector<Stretch> spans_;     ///< `element` is null for text directly in the box
};

}  // namespace weft::screen
