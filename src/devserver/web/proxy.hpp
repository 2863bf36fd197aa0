#pragma once

#include <string>
#include <string_view>

#include "socket.hpp"

namespace weft::devserver {

/// An app's back end. Bytes pass as they are, so uploads, streams and WebSockets all work.
class Proxy {
 public:
  /// Throws unless it is like http://localhost:3000.
  explicit Proxy(std::string url);

  int port() const { return port_; }

  /// Passes on a request, of which `received` holds at least the head, and its answer.
  void forward(const Socket& client, std::string_view received, bool is_upgrade) const;

 private:
  std::string url_;
  std::string host_;
  int port_ = 80;
};

}  // namespace weft::devserver
