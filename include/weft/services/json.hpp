#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <weft/base/format.hpp>
#include <weft/services/failure.hpp>
#include <weft/services/json/reader.hpp>
#include <weft/services/json/writer.hpp>

namespace weft {
namespace detail::json {

// The shapes that a type can have. They are tried in this order.

template <class T>
concept Converted = requires(const T& value) { value.json_value(); };

template <class T>
concept Text = std::convertible_to<const T&, std::string_view> && !std::is_null_pointer_v<T>;

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
concept Range = requires(const T& range) { range.begin() != range.end(); } &&
                // A path's elements are paths, without end.
                !std::same_as<T, std::remove_cvref_t<decltype(*std::declval<const T&>().begin())>>;

template <class T>
concept Map = Range<T> && Text<typename T::key_type> && requires { typename T::mapped_type; };

template <class T>
concept Tuple = requires { std::tuple_size<T>::value; };

template <class T>
concept Growable = Range<T> && requires(T& range, T::value_type element) {
  range.clear();
  range.insert(range.end(), std::move(element));
};

template <class T>
void unsupported() {
  static_assert(false,
                "weft: JSON takes bools, numbers, strings, enums, optionals, containers, tuples, "
                "and aggregates of up to 32 members with no base or built-in array; give any other "
                "type json_value() and from_json_value()");
}

template <class T, class Use>
auto with_elements(T& tuple, Use use) {
  return [&]<std::size_t... I>(std::index_sequence<I...>) {
    return use(get<I>(tuple)...);
  }(std::make_index_sequence<std::tuple_size_v<T>>());
}

template <class T>
void write(Writer& out, const T& value);

template <class T>
bool read(Reader& in, T& value);

template <class T>
Source source(const T& value) {
  return {static_cast<const void*>(&value), [](Writer& out, const void* erased) {
            json::write(out, *static_cast<const T*>(erased));
          }};
}

template <class T>
Target target(T& value) {
  return {&value,
          [](Reader& in, void* erased) { return json::read(in, *static_cast<T*>(erased)); }};
}

template <class T>
void write(Writer& out, const T& value) {
  if constexpr (Converted<T>) {
    json::write(out, value.json_value());
  } else if constexpr (std::same_as<T, bool>) {
    out.literal(printed(value));
  } else if constexpr (Parsable<T> && std::integral<T>) {
    out.literal(Digits(value));
  } else if constexpr (Parsable<T>) {
    out.number(value);
  } else if constexpr (NamedEnum<T>) {
    out.choice(names_of<T>, static_cast<std::uint64_t>(value));
  } else if constexpr (std::is_enum_v<T>) {
    json::write(out, std::to_underlying(value));
  } else if constexpr (Text<T>) {
    out.string(value);
  } else if constexpr (Optional<T>) {
    value ? json::write(out, *value) : out.literal("null");
  } else if constexpr (Map<T>) {
    out.open('{');
    for (const auto& [key, mapped] : value) {
      out.key(key);
      json::write(out, mapped);
    }
    out.close('}');
  } else if constexpr (Range<T>) {
    out.open('[');
    for (const std::iter_value_t<decltype(value.begin())>& element : value) {
      json::write(out, element);
    }
    out.close(']');
  } else if constexpr (Tuple<T>) {
    json::with_elements(value, [&](auto&... elements) { out.tuple({json::source(elements)...}); });
  } else if constexpr (PlainAggregate<T>) {
    json::with_members(
        value, [&](auto&... members) { out.object(names_of<T>, {json::source(members)...}); });
  } else {
    unsupported<T>();
  }
}

template <class T>
bool read(Reader& in, T& value) {
  if constexpr (Converted<T>) {
    std::remove_cvref_t<decltype(value.json_value())> plain{};
    if (!json::read(in, plain)) return false;
    Result<T> converted = T::from_json_value(std::move(plain));
    if (!converted) return in.refuse(converted.error().detail);
    value = *std::move(converted);
    return true;
  } else if constexpr (std::same_as<T, bool>) {
    return in.boolean(value);
  } else if constexpr (NamedEnum<T> || (Parsable<T> && std::integral<T>)) {
    std::uint64_t bits = 0;
    if constexpr (NamedEnum<T>) {
      if (!in.choice(names_of<T>, bits)) return false;
    } else {
      if (!in.integer(range_of<T>, bits)) return false;
    }
    value = static_cast<T>(bits);
    return true;
  } else if constexpr (Parsable<T>) {
    return in.number(value);
  } else if constexpr (std::is_enum_v<T>) {
    std::underlying_type_t<T> number{};
    if (!json::read(in, number)) return false;
    value = static_cast<T>(number);
    return true;
  } else if constexpr (std::same_as<T, std::string>) {
    return in.string(value);
  } else if constexpr (Optional<T>) {
    value.reset();
    return in.take_null() || json::read(in, value.emplace(typename T::value_type{}));
  } else if constexpr (Map<T>) {
    value.clear();
    return in.map([&](const std::string& key) { return json::read(in, value[key]); });
  } else if constexpr (Growable<T> && requires { typename T::mapped_type; }) {
    value.clear();
    return in.array([&] {
      std::pair<typename T::key_type, typename T::mapped_type> entry{};
      return json::read(in, entry) && (value.insert(std::move(entry)), true);
    });
  } else if constexpr (Growable<T>) {
    value.clear();
    return in.array([&] {
      typename T::value_type element{};
      return json::read(in, element) && (value.insert(value.end(), std::move(element)), true);
    });
  } else if constexpr (Range<T> && Tuple<T>) {
    return in.array(value.size(), [&](std::size_t index) { return json::read(in, value[index]); });
  } else if constexpr (Tuple<T>) {
    return json::with_elements(
        value, [&](auto&... elements) { return in.tuple({json::target(elements)...}); });
  } else if constexpr (Text<T> || Range<T>) {
    static_assert(false, "weft: from_json cannot read into a view; use std::string or std::vector");
  } else if constexpr (PlainAggregate<T>) {
    return json::with_members(value, [&](auto&... members) {
      return in.object(names_of<T>, {json::target(members)...});
    });
  } else {
    unsupported<T>();
    return false;
  }
}

}  // namespace detail::json

/// A value as compact JSON, which is always valid UTF-8. docs/json.md lists the types.
///
///     to_json(User{.name = "Ada"})  // {"name":"Ada"}
template <class T>
std::string to_json(const T& value) {
  return detail::json::Writer::write(detail::json::source(value));
}

/// Reads JSON into a `T{}`. Unknown keys are skipped, and a member with no key keeps its default.
/// Any other mismatch is `invalid_data`: "items[2].title: expected a string, found 7".
///
///     const Result<User> user = from_json<User>(R"({"name": "Ada"})");
template <class T>
Result<T> from_json(std::string_view text) {
  T value{};  // NOLINT(bugprone-invalid-enum-default-initialization): it is read into.
  Result<void> read = detail::json::Reader::read(text, detail::json::target(value));
  if (!read) return std::unexpected(std::move(read).error());
  return Result<T>(std::in_place, std::move(value));
}

}  // namespace weft
