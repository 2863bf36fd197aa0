#include "fake_port.hpp"

#include <algorithm>

#include <weft/base/meter.hpp>
#include <weft/services/request.hpp>

namespace weft::spec {

void FakePort::start(port::RequestId id, const port::Request& request) {
  static constexpr port::Operation watches[] = {port::location_watch, port::page_watch_visible,
                                                port::page_watch_online, port::window_watch_close,
                                                port::file_watch_drops};
  // A spec has no other tab and no script, so these never hear anything.
  static constexpr port::Operation silent[] = {port::storage_watch, port::script_expose,
                                               port::guest_attach};
  const auto metering = metered(Metering::off);
  const port::Operation operation = request.operation;

  if (operation == port::timer_after || operation == port::timer_every) {
    const std::uint64_t wait = detail::whole_number(request.fields[0]);
    clock.start({id, operation == port::timer_every ? wait : 0}, wait);
  } else if (operation == port::frame_next) {
    clock.await_frame(id, request.fields[0] == "true");
  } else if (operation == port::preference_watch) {
    browser.watch(id, port::preference_named(request.fields[0]).name);
  } else if (const auto* watch = std::ranges::find(watches, operation);
             watch != std::end(watches)) {
    browser.watch(id, *watch);
  } else if (!std::ranges::contains(silent, operation)) {
    requests.hold(id, request);
  }
}

void FakePort::cancel(port::RequestId id) noexcept {
  clock.cancel(id);
  browser.cancel(id);
  requests.cancel(id);
}

port::Reply FakePort::call(const port::Request& request) {
  const auto metering = metered(Metering::off);
  if (request.operation == port::timer_now) return {.fields = {concat(clock.now())}};
  if (request.operation == port::frame_now) return {.fields = {concat(clock.now() * 1000)}};
  if (request.operation == port::guest_update) return {};
  if (std::optional<port::Answer> answer = browser.call(request))
    return {.fields = *std::move(answer)};
  return port::failed({weft::Failure::Kind::unavailable, service_name(request.operation)});
}

}  // namespace weft::spec
