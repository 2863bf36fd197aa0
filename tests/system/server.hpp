#pragma once

#include <httplib.h>

#include <memory>
#include <string>
#include <thread>

namespace weft::system {

/// A server on a free loopback port, for as long as it lives.
class Server {
 public:
  /// Every request goes to `handler`. Given a file to save it in, it signs itself a certificate for
  /// 127.0.0.1 and serves HTTPS.
  explicit Server(const httplib::Server::Handler& handler, const std::string& host = "127.0.0.1",
                  const std::string& certificate = "");

  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  int port() const { return port_; }
  std::string url(const std::string& path) const;

 private:
  std::string scheme_and_host_;
  std::unique_ptr<httplib::Server> server_;
  int port_ = 0;
  std::jthread thread_;
};

}  // namespace weft::system
