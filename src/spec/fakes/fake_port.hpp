#pragma once

#include <weft/services/port.hpp>

#include "fake_browser.hpp"
#include "fake_clock.hpp"
#include "held_requests.hpp"

namespace weft::spec {

/// The world as a spec's steps shape it, on every host. It never replies by itself.
class FakePort final : public port::Port {
 public:
  FakeClock clock;
  FakeBrowser browser;
  HeldRequests requests;

  void start(port::RequestId id, const port::Request& request) override;
  void cancel(port::RequestId id) noexcept override;
  port::Reply call(const port::Request& request) override;
};

}  // namespace weft::spec
