#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include <weft/reactive/memo.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/view/box.hpp>
#include <weft/view/regions.hpp>

namespace weft {
namespace detail {

class RowWindow;

enum class RowEdge : std::uint8_t { nearest, top, bottom };

struct RowRequest {
  std::size_t row = 0;
  RowEdge edge = RowEdge::nearest;
};

using RowRequests = Signal<std::optional<RowRequest>>;

}  // namespace detail

namespace ui {

/// How high the rows of a virtual list are. A number converts to it, and `estimated` makes one.
struct RowHeight {
  double pixels;           ///< 1 or more
  bool estimated = false;  ///< whether each row is measured

  constexpr RowHeight(double exactly) : pixels(exactly) {}
};

/// For rows that are as high as their content. One that has not been seen counts as this high.
constexpr RowHeight estimated(double pixels) {
  RowHeight height = pixels;
  height.estimated = true;
  return height;
}

/// A way to scroll a virtual list from a handler. A request waits until a list has the ref.
class ListRef {
 public:
  ListRef() = default;
  explicit ListRef(detail::RowRequests requests) : requests_(requests) {}

  /// Puts the row at the top, or as near to it as the list can scroll.
  void scroll_to(std::size_t row, Site used = Site::current()) const {
    requests_.set(detail::RowRequest{.row = row, .edge = detail::RowEdge::top}, used);
  }

  /// Scrolls no further than it takes to show the whole row.
  void scroll_into_view(std::size_t row, Site used = Site::current()) const {
    requests_.set(detail::RowRequest{.row = row}, used);
  }

  /// For Weft's own use.
  detail::RowRequests requests() const { return requests_; }

 private:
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
  static VirtualList make(Text label, Prop<std::size_t> count, RowHeight height, RowFunction row);

  using Box::ref;
  /// Makes it the list that `ref` scrolls.
  VirtualList ref(ListRef ref) const;

  /// While `following` holds, the list stays at its end as rows come. It clears the signal when the
  /// user scrolls up, and sets it when they come back to the end.
  VirtualList follow_tail(Signal<bool> following) const;

  /// Leaves out the rows before this one, for a log that drops its oldest lines or a chat that
  /// loads older ones. The others keep their indices, and their places in the view.
  VirtualList first(Prop<std::size_t> index) const;

 private:
  VirtualList(Box box, detail::RowWindow& window) : Box(box), window_(&window) {}

  detail::RowWindow* window_;
};

/// A list of any length, which calls `row(index)` only for those that come into view. Each is a
/// `ui::row` of that height. The list is 320 pixels high unless it is given a height or grows.
///
///     ui::virtual_list("Primes", count, 32, [=](std::size_t n) { return ui::text(prime(n)); })
template <class F>
VirtualList virtual_list(Text label, Prop<std::size_t> count, RowHeight height, F row) {
  static_assert(detail::ViewFunction<F, std::size_t>,
                "weft: a virtual list takes a function from a row's index to a view");
  return VirtualList::make(label, count, height, detail::keep(std::move(row)));
}

}  // namespace ui
}  // namespace weft
