#include <weft/widgets/virtual_list.hpp>

#include <weft/widgets/layout.hpp>
#include <weft/widgets/scroll_area.hpp>

#include "row_window.hpp"

namespace weft::ui {

VirtualList VirtualList::make(Text label, Prop<std::size_t> count, RowHeight height,
                              RowFunction row) {
  using detail::RowEdge;
  detail::RowWindow& window = detail::RowWindow::make(count, height);
  const auto& item = detail::keep([&window, row](std::size_t index) {
    return ui::row(row(index))
        .role("listitem")
        .aria("aria-posinset", [&window, index] { return index - window.all().first + 1; })
        .aria("aria-setsize", [&window] { return window.all().end - window.all().first; })
        .style([&window, index] { return window.place_of(index); });
  });
  // A browser glides to where the end was, and by then the rows may have put it elsewhere.
  const auto go_home = [&window] { window.reveal({window.all().first, RowEdge::top}); };
  const auto go_to_end = [&window] { window.reveal({window.all().end - 1, RowEdge::bottom}); };
  const Box area = scroll_area(label, window.content(item))
                       .role("list")
                       .on_key("Home", go_home, {.self = true})
                       .on_key("End", go_to_end, {.self = true});
  return {window.framed(area), window};
}

VirtualList VirtualList::ref(ListRef ref) const {
  window_->serve(ref.requests());
  return *this;
}

VirtualList VirtualList::follow_tail(Signal<bool> following) const {
  window_->follow_tail(following);
  return *this;
}

VirtualList VirtualList::first(Prop<std::size_t> index) const {
  window_->start_at(index);
  return *this;
}

}  // namespace weft::ui
