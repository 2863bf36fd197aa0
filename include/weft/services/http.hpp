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

namespace weft::http {

struct Header {
  std::string name, value;

  friend bool operator==(const Header&, const Header&) = default;
};

struct Request {
  std::string method = "GET";
  std::string url;  ///< http or https. On the web it may be relative to the app's base.
  std::vector<Header> headers;
  std::string body;                                 ///< any bytes
  Duration timeout = 30'000;                        ///< for the whole exchange
  std::size_t size_limit = std::size_t{256} << 20;  ///< of the response's body
};

struct Response {
  int status = 0;
  std::string url;              ///< after any redirects
  std::vector<Header> headers;  ///< with their names in lower case
  std::string body;             ///< any bytes

  bool ok() const { return status >= 200 && status < 300; }
  /// Repeats of a header are joined by commas.
  std::optional<std::string> header(std::string_view name) const;

  friend bool operator==(const Response&, const Response&) = default;
};

/// Gives the response, whatever its status. It follows redirects, and reports progress.
Async<Response> send(Request request);

/// The same, but a status outside the 200s fails as `not_found`, `permission_denied` or `rejected`.
Async<Response> fetch(Request request);

/// These fetch.
Async<Response> get(std::string url);
Async<Response> post(std::string url, std::string body, std::string content_type = "text/plain");

template <class T>
Async<T> get_json(std::string url) {
  co_return from_json<T>((co_await get(std::move(url))).body);
}

template <class T>
Async<Response> post_json(std::string url, const T& value) {
  return post(std::move(url), to_json(value), "application/json");
}

}  // namespace weft::http
