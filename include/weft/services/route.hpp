#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include <weft/base/format.hpp>
#include <weft/base/misuse.hpp>
#include <weft/base/parse_number.hpp>
#include <weft/services/page.hpp>

namespace weft {
namespace detail {

/// The decoded text of each of the pattern's holes, if the location has its shape.
std::optional<std::vector<std::string>> fit_pattern(std::string_view pattern, const Location& at);
std::string fill_pattern(std::string_view pattern, std::initializer_list<std::string_view> values);

consteval std::size_t count_holes(std::string_view pattern) {
  if (pattern.starts_with('#')) pattern.remove_prefix(1);
  if (!pattern.starts_with('/') || pattern.find_first_of("?#") != std::string_view::npos) {
    misuse("weft: a route starts with / or #/, and has no query");
  }
  std::size_t holes = 0;
  while (!pattern.empty()) {
    pattern.remove_prefix(1);
    const std::string_view segment = pattern.substr(0, pattern.find('/'));
    pattern.remove_prefix(segment.size());
    if (segment.find_first_of("{}") == std::string_view::npos) continue;
    if (segment.rfind('{') != 0 || segment.find('}') != segment.size() - 1 ||
        (segment.ends_with("...}") && !pattern.empty())) {
      misuse("weft: a route's {hole} is a whole segment, and only the last may be {rest...}");
    }
    ++holes;
  }
  return holes;
}

template <class T>
std::optional<T> parse_parameter(std::string& text) {
  if constexpr (std::same_as<T, std::string>) {
    return std::move(text);
  } else {
    return parse_number<T>(text);
  }
}

}  // namespace detail

/// A family of addresses. It makes them and recognises them, so links and routers cannot disagree.
///
///     constexpr Route<int> post("/posts/{id}");
///     navigate(post(7));
///
/// `{rest...}` takes the remaining segments. A pattern that starts with "#" is for the fragment.
template <class... Parameters>
class Route {
  static_assert(((std::same_as<Parameters, std::string> || detail::Parsable<Parameters>) && ...),
                "weft: a route's parameters are numbers and std::strings");

 public:
  using Values = std::tuple<Parameters...>;  ///< one for each hole, in order

  /// The pattern must have one `{hole}` for each of the types.
  explicit consteval Route(const char* pattern) : pattern_(pattern) {
    if (detail::count_holes(pattern_) != sizeof...(Parameters)) {
      detail::misuse("weft: a route has one {hole} for each of its types");
    }
  }

  /// The address for these values, which are encoded.
  std::string operator()(const Parameters&... values) const {
    return detail::fill_pattern(pattern_, {detail::printed(values)...});
  }

  /// Nothing unless the location has this shape, and each parameter is of its type. With no
  /// argument it is reactive.
  std::optional<Values> match(const Location& at = location()) const {
    std::optional<std::vector<std::string>> texts = detail::fit_pattern(pattern_, at);
    if (!texts) return std::nullopt;
    const auto whole = [](std::optional<Parameters>... parsed) -> std::optional<Values> {
      if (!(parsed && ...)) return std::nullopt;
      return Values(*std::move(parsed)...);
    };
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      return whole(detail::parse_parameter<Parameters>((*texts)[Index])...);
    }(std::index_sequence_for<Parameters...>());
  }

  /// Whether the app is at one of its addresses. It is reactive.
  bool active() const { return match().has_value(); }

 private:
  std::string_view pattern_;
};

}  // namespace weft
