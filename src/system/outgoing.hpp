#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <weft/services/http.hpp>

#include "requests.hpp"

namespace weft::system {

/// What is to be sent next for a `port::http_send`. Redirects change it as the Fetch standard says;
/// libcurl's own following would keep a PUT's method while dropping its body.
class Outgoing {
 public:
  /// It refers to the request's fields.
  explicit Outgoing(const Pending& request);

  void redirect(long status, std::string_view location);

  bool has_header(std::string_view lower_name) const;

  std::string method;
  std::string url;
  std::string_view body;
  std::vector<http::Header> headers;

 private:
  void go_to(std::string_view reference, Failure::Kind on_fault);
  void drop_headers(std::initializer_list<std::string_view> lower_names);

  std::string origin_;
  int redirects_ = 0;
};

}  // namespace weft::system
