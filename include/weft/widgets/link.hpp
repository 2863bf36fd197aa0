#pragma once

#include <weft/view/box.hpp>

namespace weft::ui {

/// What `ui::link` and `ui::link_to` return.
class Link : public Box {
 public:
  explicit Link(Box box) : Box(box) {}

  /// Makes it one of a set, such as a navigation bar's, and marks it while it is the current one.
  Link current(Flag flag) const;
};

/// A real link, which the browser follows. For an address within the app, use `ui::link_to`.
///
///     ui::link("Help", "/help")
Link link(Text label, Text url);

}  // namespace weft::ui
