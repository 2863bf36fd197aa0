#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include <weft/reactive/memo.hpp>
#include <weft/view/rows.hpp>

namespace weft {
namespace ui {

/// The order that the user has asked of a table.
struct Sort {
  std::optional<std::size_t> column;  ///< empty for the data's own order
  bool descending = false;            ///< whether the greatest comes first

  friend bool operator==(const Sort&, const Sort&) = default;
};

}  // namespace ui

namespace detail {

/// The numbers below `count`, in a stable order.
std::vector<std::size_t> sorted_places(std::size_t count, bool descending,
                                       FunctionRef<bool(std::size_t, std::size_t)> less);

/// As `<`, with NaN after every number, since a sort needs an order that holds.
template <class Key>
bool sorts_before(const Key& a, const Key& b) {
  if constexpr (std::floating_point<Key>) {
    if (__builtin_isnan(b)) return !__builtin_isnan(a);
  }
  return a < b;
}

}  // namespace detail

namespace ui {

/// A copy of the vector that `items` gives, kept in the order that `sort` asks for. Each key is a
/// member pointer or a function of an item, for one column from the first on. Equal items keep
/// their order, and so do all for a column with no key.
///
///     struct City { std::string name; int people; };
///     auto order = signal(ui::Sort{.column = 0});
///     auto cities = ui::sorted(signal<std::vector<City>>(), order, &City::name, &City::people);
template <std::invocable Source, class... Keys>
auto sorted(Source items, Readable<Sort> sort, Keys... keys) {
  using Vector = std::remove_cvref_t<std::invoke_result_t<Source&>>;
  using Item = Vector::value_type;
  return memo([items = std::move(items), sort, keys...]() mutable -> Vector {
    const Vector& all = items();
    std::optional<std::vector<std::size_t>> places;
    std::size_t column = 0;
    const auto try_key = [&](auto& key) {
      if (sort().column != column++) return;
      places = detail::sorted_places(all.size(), sort().descending, [&](auto a, auto b) {
        return detail::sorts_before(detail::key_of<Item>(key, &all[a]),
                                    detail::key_of<Item>(key, &all[b]));
      });
    };
    (try_key(keys), ...);
    if (!places) return all;
    Vector ordered;
    ordered.reserve(all.size());
    for (const std::size_t place : *places) ordered.push_back(all[place]);
    return ordered;
  });
}

}  // namespace ui
}  // namespace weft
