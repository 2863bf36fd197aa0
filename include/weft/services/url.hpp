#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace weft {

/// Makes any text safe as one path segment, or as a query's name or value.
///
///     concat("/search?q=", url_encode(query()))
std::string url_encode(std::string_view text);

/// Undoes `url_encode`. A `%` that two hexadecimal digits do not follow stands for itself.
std::string url_decode(std::string_view text);

/// Where an app is. The parts are as they stand in the address, still encoded.
struct Location {
  std::string path = "/";  ///< from the app's base
  std::string query;       ///< without its "?"
  std::string fragment;    ///< without its "#"

  /// Where an address leads from here. Nothing, unless it starts with one "/", or with "?" or "#".
  std::optional<Location> resolve(std::string_view address) const;

  /// The parts together: "/path?query#fragment".
  std::string address() const;

  /// The first value of this name in the query, decoded.
  std::optional<std::string> parameter(std::string_view name) const;

  friend bool operator==(const Location&, const Location&) = default;
};

}  // namespace weft
