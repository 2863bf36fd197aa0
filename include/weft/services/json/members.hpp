#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

/// The members of a plain aggregate and their names, which C++23 cannot ask for directly.
namespace weft::detail::json {

inline constexpr std::size_t member_limit = 32;

template <std::size_t>
struct AnyMember {
  // Never called. It has a body because `T` may be a local type.
  template <class T>
  operator T() const {
    std::unreachable();
  }
};

template <class Derived>
struct AnyBase {
  template <class T>
    requires std::is_base_of_v<T, Derived>
  operator T() const;
};

/// How many initialisers `T` takes, or one more than the limit.
template <class T, std::size_t... I>
consteval std::size_t count_members() {
  if constexpr (sizeof...(I) <= member_limit &&
                requires { T{AnyMember<I>{}..., AnyMember<0>{}}; }) {
    return count_members<T, I..., sizeof...(I)>();
  } else {
    return sizeof...(I);
  }
}

template <class T>
inline constexpr std::size_t member_count = count_members<T>();

/// Braces count each element of a built-in array as a member. Parentheses refuse to.
template <class T, std::size_t... I>
consteval bool counted_rightly(std::index_sequence<I...> /*members*/) {
  return sizeof...(I) == 0 ? std::is_empty_v<T>
                           : sizeof...(I) == 1 || std::is_constructible_v<T, AnyMember<I>...>;
}

template <class T>
concept PlainAggregate = std::is_class_v<T> && std::is_aggregate_v<T> &&
                         !requires { T{AnyBase<T>{}}; } && member_count<T> <= member_limit &&
                         counted_rightly<T>(std::make_index_sequence<member_count<T>>());

/// Calls `use` with every member of `value`.
template <class T, class Use>
constexpr auto with_members(T& value, Use use) {
  constexpr std::size_t count = member_count<std::remove_const_t<T>>;
  // clang-format off
#define WEFT_BIND(n, ...) \
  else if constexpr (count == (n)) { auto& [__VA_ARGS__] = value; return use(__VA_ARGS__); }
#define WEFT_BIND_4(n, ...) \
  WEFT_BIND((n) + 1, __VA_ARGS__ __VA_OPT__(,) w) \
  WEFT_BIND((n) + 2, __VA_ARGS__ __VA_OPT__(,) w, x) \
  WEFT_BIND((n) + 3, __VA_ARGS__ __VA_OPT__(,) w, x, y) \
  WEFT_BIND((n) + 4, __VA_ARGS__ __VA_OPT__(,) w, x, y, z)
  if constexpr (count == 0) { return use(); }
  WEFT_BIND_4(0)
  WEFT_BIND_4(4, a, b, c, d)
  WEFT_BIND_4(8, a, b, c, d, e, f, g, h)
  WEFT_BIND_4(12, a, b, c, d, e, f, g, h, i, j, k, l)
  WEFT_BIND_4(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
  WEFT_BIND_4(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
  WEFT_BIND_4(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, u2, v2)
  WEFT_BIND_4(28, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, u2, v2, u3, v3, u4, v4)
#undef WEFT_BIND_4
#undef WEFT_BIND
  // clang-format on
}

/// Room for a `T` that is never made, whose members' addresses are constants.
template <class T>
union Unmade {
  constexpr Unmade() : nothing() {}
  constexpr ~Unmade() {}

  char nothing;
  T value;
};

template <class T>
inline constexpr Unmade<T> unmade;

template <auto Member>
consteval const char* signature() {
  return __PRETTY_FUNCTION__;
}

/// GCC's signature ends "Todo::title)]", and Clang's "value.title]".
consteval std::string_view last_name(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(")]") + 1);
  return text.substr(text.find_last_of(":.") + 1);
}

template <class T, std::size_t... I>
consteval std::array<std::string_view, sizeof...(I)> member_names(
    std::index_sequence<I...> /*members*/) {
  [[maybe_unused]] constexpr auto addresses = with_members(unmade<T>.value, [](auto&... members) {
    return std::array<const void*, sizeof...(I)>{&members...};
  });
  return {last_name(signature<addresses[I]>())...};
}

}  // namespace weft::detail::json
