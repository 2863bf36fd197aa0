#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "socket.hpp"

namespace weft::devserver {

/// The open pages, each on a WebSocket that only ever says "something has changed". It needs no
/// thread, and is not one of the six connections that a browser allows for a server.
class Tabs {
 public:
  /// `key` is the request's Sec-WebSocket-Key.
  void admit(Socket& socket, const std::string& key);
  void notify();

 private:
  std::mutex mutex_;
  std::vector<Descriptor> sockets_;
};

}  // namespace weft::devserver
