#pragma once

#include <httplib.h>

#include <functional>
#include <string_view>
#include <thread>

#include "socket.hpp"

namespace weft::devserver {

/// An HTTP server on loopback, with a thread and one request for each connection. A handler may
/// take a connection over, which cpp-httplib alone does not allow.
class Listener final : private httplib::Server {
 public:
  /// Is given the connection, and all that has been read from it.
  using Takeover = std::function<void(Socket&, std::string_view received)>;
  /// Fills in the response, or else gives a takeover.
  using Answer = std::function<Takeover(const httplib::Request&, httplib::Response&)>;

  explicit Listener(Answer answer);
  ~Listener() override;

  /// Starts on a port, or on any if it is 0. Gives the port, or -1 with `errno` set.
  int start(int port);

 private:
  bool process_and_close_socket(socket_t number) override;

  Answer answer_;
  Descriptor stop_;
  std::thread acceptor_;
};

}  // namespace weft::devserver
