#pragma once

#include <string>
#include <string_view>

#include <weft/editing/range.hpp>

#include "box.hpp"

namespace weft::screen {

inline constexpr Color selection_color = light_dark(rgb(0x3367d1, 0.3), rgb(0x8ab4f8, 0.35));

/// What is selected outside fields. It lies within one *scope*: the outermost of some selectable
/// boxes. Only its two ends are kept, and a paragraph asks for its share when it is painted.
class TextSelection {
 public:
  /// Null unless the box is selectable.
  static Box* scope_of(Box& box);
  /// Null while there is no selection, not even an empty one.
  Box* scope() const { return scope_; }

  // Points are from the scope's corner. Two clicks select by words, and three by paragraphs.
  void start(Box& scope, Point point, int clicks);
  void extend(Point point);
  void select_all(Box& scope);
  void clear();

  editing::Range range_in(const Box& paragraph) const;
  /// With the line breaks that Chromium copies.
  std::string text() const;

  /// An end outlasts only a change to the text that comes after it.
  void note_text(const Leaf& prose, std::string_view before, std::string_view after) noexcept;
  /// Call it once boxes are built and swept. Says whether any of them may now look different.
  bool catch_up();

 private:
  /// A place, word or line.
  struct End {
    Box* paragraph = nullptr;
    const Leaf* prose = nullptr;  ///< null once it is lost, and then `paragraph` may dangle
    editing::Range range;
  };

  /// Leaves the point as the paragraph has it.
  End end_at(Point& point) const;
  static void repaint(Box* from, Box* to);

  Box* scope_ = nullptr;
  End anchor_;
  End focus_;
  int clicks_ = 1;
};

}  // namespace weft::screen
