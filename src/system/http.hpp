#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "pool.hpp"
#include "requests.hpp"

namespace weft::system {

/// Answers `port::http_send` on one thread of its own, since loading libcurl, TLS and decompression
/// would each cost the app frames. Connections are kept for later requests.
class Http {
 public:
  Http();
  ~Http();

  void send(const Request& request);

 private:
  class Transfers;

  std::vector<Request> take_arrivals();
  void serve();

  const std::string authorities_;
  Bell changed_;  ///< a request has arrived or been cancelled
  std::mutex mutex_;
  std::vector<Request> arrivals_;
  std::unique_ptr<Transfers> transfers_;
  Pool thread_{1};
};

}  // namespace weft::system
