#pragma once

#include "requests.hpp"

namespace weft::system {

/// Online means what it does in a browser: some link other than loopback is up and has an address.
/// It sends nothing to find out.
class Network {
 public:
  explicit Network(Loop& loop);

  bool online() const { return online_; }
  void watch(const Request& request) { watches_.add(request); }

 private:
  void look_again();

  Descriptor changes_;
  bool online_ = true;
  Watches watches_;
};

}  // namespace weft::system
