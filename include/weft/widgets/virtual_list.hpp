#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include <weft/reactive/memo.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/view/box.hpp>
#include <weft/view/regions.hpp>

namespace weft {
namespace detail {

struct RowRequest {
  std::size_t row = 0;
  bool to_top = false;
};

using RowRequests = Signal<std::optional<RowRequest>>;

}  // namespace detail

namespace ui {

/// A way to scroll a virtual list from a handler. A request waits until a list has the ref.
class ListRef {
 public:
  ListRef() = default;
  explicit ListRef(detail::RowRequests requests) : requests_(requests) {}

  /// Puts the row at the top, or as near to it as the list can scroll.
  void scroll_to(std::size_t row, Site used = Site::current()) const {
    requests_.set(detail::RowRequest{.row = row, .to_top = true}, used);
  }

  /// Scrolls no further than it takes to show the whole row.
  void scroll_into_view(std::size_t row, Site used = Site::current()) const {
    requests_.set(detail::RowRequest{.row = row}, used);
  }

 private:
  friend class VirtualList;

  detail::RowRequests requests_;
};

/// Makes a `ListRef`, owned by the current scope. `VirtualList::ref` gives it a list.
inline ListRef list_ref(Site made = Site::current()) {
  return ListRef(signal<std::optional<detail::RowRequest>>({}, made));
}

/// What `ui::virtual_list` returns. Its style is that of its frame. Its attributes and events are
/// those of what scrolls inside.
class VirtualList : public Box {
 public:
  using RowFunction = FunctionRef<View(std::size_t)>;  ///< gives the view of the row at an index

  /// For Weft's own use. `row` must last as long as the current scope.
  static VirtualList make(Text label, Prop<std::size_t> count, double row_height, RowFunction row);

  using Box::ref;
  /// Makes it the list that `ref` scrolls.
  VirtualList ref(ListRef ref) const {
    slot_.set(ref.requests_);
    return *this;
  }

 private:
  using RefSlot = Signal<std::optional<detail::RowRequests>>;

  VirtualList(Box box, RefSlot slot) : Box(box), slot_(slot) {}

  RefSlot slot_;
};

/// A list of any length, which calls `row(index)` only for those that come into view. Each is a
/// `ui::row` of the same height. The list is 320 pixels high unless it is given a height or grows.
///
///     ui::virtual_list("Primes", count, 32, [=](std::size_t n) { return ui::text(prime(n)); })
template <class F>
VirtualList virtual_list(Text label, Prop<std::size_t> count, double row_height, F row) {
  static_assert(detail::ViewFunction<F, std::size_t>,
                "weft: a virtual list takes a function from a row's index to a view");
  return VirtualList::make(label, count, row_height, detail::keep(std::move(row)));
}

}  // namespace ui
}  // namespace weft
