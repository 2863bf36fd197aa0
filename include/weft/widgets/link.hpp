#pragma once

#include <weft/view/box.hpp>

namespace weft::ui {

class Link : public Box {
 public:
  explicit Link(Box box) : Box(box) {}

  /// Makes it one of a set, such as a navigation bar's, and marks it while it is the current one.
  Link current(Flag flag) const;
};

/// A real link.
///
///     ui::link("Help", "/help")
Link link(Text label, Text url);

}  // namespace weft::ui
