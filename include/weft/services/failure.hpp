#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>

namespace weft {

/// Why something that an app asked for did not happen. It is a value, and is never thrown.
struct Failure {
  /// The causes, which are the same on every host.
  enum class Kind : std::uint8_t {
    canceled,  ///< by the user, as when a chooser is dismissed
    not_found,
    permission_denied,
    invalid_utf8,
    invalid_path,
    resource_limit,
    io,
    unavailable,       ///< on this host
    invalid_argument,  ///< the request was refused before it was made
    invalid_data,      ///< what came back is not of the type that was asked for
    network,
    timeout,
    rejected,  ///< by a server, a script or the app's own code
  };

  Kind kind = Kind::rejected;  ///< for code to act on
  std::string detail;          ///< for people to read, such as a path or a server's answer

  /// Its kind and detail together: "not-found: /home/a/plan.txt".
  std::string message() const;

  friend bool operator==(const Failure&, const Failure&) = default;
};

/// The name of each `Failure::Kind`, in order.
inline constexpr std::string_view failure_names[] = {
    "canceled",       "not-found", "permission-denied", "invalid-utf8",     "invalid-path",
    "resource-limit", "io",        "unavailable",       "invalid-argument", "invalid-data",
    "network",        "timeout",   "rejected"};

/// A kind as messages and specs spell it, such as "not-found".
constexpr std::string_view name_of(Failure::Kind kind) {
  return failure_names[static_cast<int>(kind)];
}

/// A value, or why there is none.
template <class T>
using Result = std::expected<T, Failure>;

}  // namespace weft
