#pragma once

#include <array>
#include <cstddef>
#include <iterator>
#include <string_view>
#include <type_traits>

#include <weft/services/json/members.hpp>

namespace weft::detail::json {

/// Names in one string, with a NUL after each, so that a program holds nothing else of them.
class Names {
 public:
  constexpr explicit Names(std::string_view packed) : rest_(packed) {}

  bool empty() const { return rest_.empty(); }

  std::string_view pop() {
    const std::string_view name(rest_.data());  // NOLINT(bugprone-suspicious-stringview-data-usage)
    rest_.remove_prefix(name.size() + 1);
    return name;
  }

 private:
  std::string_view rest_;
};

template <class T>
concept NamedEnum = std::is_enum_v<T> && requires { json_names(T{}); };

template <class T>
consteval decltype(auto) listed_names() {
  if constexpr (NamedEnum<T>) {
    return json_names(T{});
  } else if constexpr (requires { T::json_names; }) {
    static_assert(std::size(T::json_names) == member_count<T>,
                  "weft: json_names must have one name for each member, in order");
    return (T::json_names);
  } else {
    return member_names<T>(std::make_index_sequence<member_count<T>>());
  }
}

template <class T>
consteval auto pack_names() {
  constexpr std::size_t size = [] consteval {
    std::size_t sum = 0;
    for (const std::string_view name : listed_names<T>()) sum += name.size() + 1;
    return sum;
  }();
  std::array<char, size> packed{};
  std::size_t end = 0;
  for (const std::string_view name : listed_names<T>()) {
    end += name.copy(&packed[end], name.size()) + 1;
  }
  return packed;
}

template <class T>
inline constexpr auto packed_names = pack_names<T>();

/// The keys of an aggregate, or the words for an enum's values.
template <class T>
inline constexpr Names names_of({packed_names<T>.data(), packed_names<T>.size()});

}  // namespace weft::detail::json
