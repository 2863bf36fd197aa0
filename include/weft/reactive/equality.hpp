#pragma once

#include <concepts>
#include <type_traits>
#include <utility>

namespace weft::detail {

template <class T, class... Outer>
consteval bool comparable();

template <class... Outer, template <class...> class Product, class... Parts>
consteval bool parts_comparable(const Product<Parts...>* /*product*/) {
  return (comparable<std::remove_cvref_t<Parts>, Outer...>() && ...);
}
template <class... Outer>
consteval bool parts_comparable(const void* /*product*/) {
  return true;
}

/// Whether `==` compiles. Standard containers, pairs, tuples and variants declare it whatever they
/// hold, so this looks inside them. `Outer` are the types that it is already inside.
template <class T, class... Outer>
consteval bool comparable() {
  if constexpr (!std::equality_comparable<T> || (std::same_as<T, Outer> || ...)) {
    return std::equality_comparable<T>;
  } else if constexpr (requires { typename T::value_type; }) {
    return comparable<std::remove_cv_t<typename T::value_type>, T, Outer...>();
  } else if constexpr (
      requires { std::tuple_size<T>::value; } ||
      requires(T variant) { variant.valueless_by_exception(); }) {
    return parts_comparable<T, Outer...>(static_cast<const T*>(nullptr));
  } else {
    return true;
  }
}

/// Values that cannot be compared always count as changed. A NaN that stays NaN does not.
template <class T>
bool unchanged(const T& before, const T& after) {
  if constexpr (std::floating_point<T>) {
    return before == after || (__builtin_isnan(before) && __builtin_isnan(after));
  } else if constexpr (comparable<T>()) {
    return before == after;
  } else {
    return false;
  }
}

}  // namespace weft::detail
