#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <weft/services/async.hpp>
#include <weft/services/duration.hpp>
#include <weft/services/json.hpp>

/// Requests to servers. Each is an `Async`, so a task runs it and its end cancels it.
namespace weft::http {

/// One header of a request or a response.
struct Header {
  std::string name, value;  ///< without the colon between them

  friend bool operator==(const Header&, const Header&) = default;
};

/// What to ask of a server. Only `url` must be set.
struct Request {
  std::string method = "GET";   ///< such as "PUT" or "DELETE"
  std::string url;              ///< http or https. On the web it may be relative to the app's base.
  std::vector<Header> headers;  ///< beside those that the host adds
  std::string body;             ///< any bytes
  Duration timeout = 30'000;    ///< for the whole exchange
  std::size_t size_limit = std::size_t{256} << 20;  ///< of the response's body
};

/// What a server answered.
struct Response {
  int status = 0;               ///< such as 200 or 404
  std::string url;              ///< after any redirects
  std::vector<Header> headers;  ///< with their names in lower case
  std::string body;             ///< any bytes

  /// Whether the status is in the 200s.
  bool ok() const { return status >= 200 && status < 300; }
  /// The value of a header, if it has it. Repeats are joined by commas.
  std::optional<std::string> header(std::string_view name) const;

  friend bool operator==(const Response&, const Response&) = default;
};

/// Gives the response, whatever its status. It follows redirects, and reports progress.
Async<Response> send(Request request);

/// As `send`, but a status outside the 200s fails as `not_found`, `permission_denied` or
/// `rejected`.
///
///     co_await http::fetch({.method = "DELETE", .url = "/users/7"});
Async<Response> fetch(Request request);

/// Each is `fetch` with that method.
Async<Response> get(std::string url);
Async<Response> post(std::string url, std::string body, std::string content_type = "text/plain");

/// Gets a URL, and reads the body with `from_json`.
///
///     const User user = co_await http::get_json<User>("/users/7");
template <class T>
Async<T> get_json(std::string url) {
  co_return from_json<T>((co_await get(std::move(url))).body);
}

/// Posts `to_json(value)`, as "application/json".
template <class T>
Async<Response> post_json(std::string url, const T& value) {
  return post(std::move(url), to_json(value), "application/json");
}

}  // namespace weft::http
