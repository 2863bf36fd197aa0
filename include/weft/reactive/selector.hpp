#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>  // declares std::hash, without the weight of <functional>
#include <utility>

#include <weft/reactive/signal.hpp>

namespace weft {
namespace detail {

struct Watch;

/// Follows a source, and keeps the computations that asked about it in a table by hash.
struct SelectorNode : Computation {
  Handle followed;
  /// The order in which selectors run. Zero if it follows a signal; otherwise its memo may ask
  /// older selectors, so it comes after them.
  std::uint32_t rank;
  bool blind;  ///< the followed memo threw, so nothing is known to be selected
  StaticBuffer<Watch*> buckets;
  std::size_t watches;
  std::size_t selected_hash;
  std::size_t (*hash)(const void* value);
};

Handle make_selector(Handle followed, std::size_t (*hash)(const void*), Site made);

/// The followed value. The observer will wake when that moves to or from a value with this hash.
const void* watch(Handle handle, std::size_t hash, Site used);

}  // namespace detail

/// Tells whether a key is the selected one. `selector` makes one.
template <class T>
class Selector {
 public:
  Selector() = default;
  explicit Selector(detail::Handle handle) : handle_(handle) {}

  /// Whether `key` is selected. A reader wakes only when the selection moves to or from a key with
  /// its hash.
  bool operator()(const T& key, Site used = Site::current()) const {
    return *static_cast<const T*>(detail::watch(handle_, std::hash<T>()(key), used)) == key;
  }

 private:
  detail::Handle handle_{};
};

/// Makes a `Selector`. Asking `selected() == id` in each of 10,000 rows wakes them all on every
/// change. Asking a selector wakes only the row that loses the selection and the row that gains it.
///
///     auto is_selected = selector(selected_id);
///     row.class_if("danger", [=] { return is_selected(7); });
template <class T>
Selector<T> selector(Readable<T> selected, Site made = Site::current()) {
  constexpr bool usable = requires(const T& key) { std::hash<T>()(key), key == key; };
  static_assert(usable, "weft: a selector's key needs == and std::hash");
  const auto hash = [](const void* key) {
    if constexpr (usable) return std::hash<T>()(*static_cast<const T*>(key));
    return std::size_t{0};
  };
  return Selector<T>(detail::make_selector(selected.handle(), hash, made));
}

}  // namespace weft
