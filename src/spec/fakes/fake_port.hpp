#pragma once

#include <weft/services/port.hpp>

namespace weft::spec {

/// A port with no services behind it.
class FakePort final : public port::Port {
 public:
  void start(port::RequestId /*id*/, const port::Request& /*request*/) override {}
  void cancel(port::RequestId /*id*/) noexcept override {}
  port::Reply call(const port::Request& /*request*/) override {
    return port::failed({weft::Failure::Kind::unavailable});
  }
};

}  // namespace weft::spec
