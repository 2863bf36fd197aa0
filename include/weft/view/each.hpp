#pragma once

#include <concepts>
#include <iterator>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <weft/view/regions.hpp>
#include <weft/view/rows.hpp>

namespace weft {
namespace detail {

/// A region with a block for each row of a list.
struct Each : Region {
  RowList* list;    ///< null once that is disposed
  Each* next_view;  ///< of the same list
  Node* content;    ///< owns the blocks
  /// The blocks whose rows came, went or moved since the last run. The rest are in the right order.
  RowBlock* first_changed;
  RowBlock* last_changed;
  std::size_t built;
  bool interrupted;  ///< by an edit from a cleanup or a view function, during this run
};

/// Shows `list`, or if that is null a list of its own, whose rows the app cannot write.
Each* make_each(RowList* list, std::size_t size);

/// Brings the blocks into line with the list.
void show_rows(Each* each, FunctionRef<View(Handle row)> view);

/// A view of an `Each` that calls `update(each)` now, and after each change.
template <class Update>
View each_view(RowList* list, Update update) {
  Each* each = make_each(list, node_size<Each, Update>);
  emplace<Each, Update>(each, std::move(update));
  return region_view(each, [](Computation* node) {
    (*payload<Each, Update>(node))(static_cast<Each*>(node));
    return false;
  });
}

template <class T, class F>
void show_rows_of(Each* each, F& view) {
  static_assert(ViewFunction<F, Row<T>>, "weft: each takes a function from a Row<T> to a view");
  show_rows(each, [&](Handle row) { return view(Row<T>(row)); });
}

/// What a row holds for an item: a map's entry loses its `const`, so that it can be assigned.
template <class Item>
struct RowValue : std::type_identity<Item> {};
template <class Key, class Value>
struct RowValue<std::pair<const Key, Value>> : std::type_identity<std::pair<Key, Value>> {};

}  // namespace detail

/// Shows `view(row)` for each row. It runs once for a row, however that moves or changes.
///
///     each(todos, [](Row<Todo> todo) { return ui::text(todo[&Todo::title]); })
template <class T, class F>
View each(Rows<T> rows, F view, Site used = Site::current()) {
  return detail::each_view(detail::list_of(rows.handle(), used),
                           [view = std::move(view)](detail::Each* region) mutable {
                             detail::show_rows_of<T>(region, view);
                           });
}

/// The same for a signal or lambda that gives a whole collection, which is compared with the last
/// by `key`: a member pointer, or a function of an item. The rows are read-only copies, and a
/// map's are each a `std::pair<Key, Value>`.
///
///     each(search_results, &Hit::id, [](Row<Hit> hit) { return ui::text(hit[&Hit::title]); })
template <std::invocable Collection, class KeyOf, class F>
View each(Collection collection, KeyOf key, F view) {
  return detail::each_view(nullptr, [collection = std::move(collection), key = std::move(key),
                                     view = std::move(view)](detail::Each* region) mutable {
    auto&& items = collection();
    using T = detail::RowValue<std::iter_value_t<decltype(items.begin())>>::type;
    if constexpr (std::constructible_from<std::span<const T>, decltype((items))>) {
      detail::assign_keyed<T>(region->list, items, key);
    } else {
      std::vector<T> copies;
      // NOLINTNEXTLINE(performance-inefficient-vector-operation): not every range has a size.
      for (auto&& item : items) copies.emplace_back(item);
      detail::assign_keyed<T>(region->list, copies, key);
    }
    detail::show_rows_of<T>(region, view);
  });
}

template <std::invocable Collection>
View each(Collection /*collection*/, auto /*view*/) {
  static_assert(false, "weft: each over a collection needs a key, as in each(items, &T::id, fn)");
  return {};
}

template <class T>
View each(Rows<T> /*rows*/, auto /*key*/, std::invocable<Row<T>> auto /*view*/) {
  static_assert(false, "weft: Rows have keys of their own, so write each(rows, fn)");
  return {};
}

}  // namespace weft
