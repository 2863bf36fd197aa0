#pragma once

#include <weft/reactive/signal.hpp>
#include <weft/view/box.hpp>
#include <weft/widgets/aria.hpp>

namespace weft::ui {

/// How a `split_pane` lays out its two panes.
struct Split {
  Orientation orientation = Orientation::horizontal;  ///< side by side, or one above the other
  double min_first = 0;                               ///< in pixels
  double min_second = 0;                              ///< in pixels
};

/// Two panes with a splitter between them, which the pointer and the keyboard move. `position` is
/// the first one's share, from 0 to 1, and `label` names that pane. Each is a column, which
/// scrolls. Give the whole a height, or let it grow.
///
///     ui::split_pane("Folders", signal(0.3), ui::text("Inbox"), ui::text("No mail"),
///                    {.min_first = 120}).height(300)
Box split_pane(Text label, Signal<double> position, View first, View second, Split split = {});

}  // namespace weft::ui
