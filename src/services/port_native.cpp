#include <weft/base/error.hpp>
#include <weft/services/request.hpp>

namespace weft {
namespace {

constinit thread_local port::Port* connected = nullptr;

}  // namespace

port::Connection::Connection(Port& port) {
  if (connected) fail("two-ports: this thread is already connected to a port");
  connected = &port;
}

port::Connection::~Connection() {
  detail::end_shared_state();
  connected = nullptr;
}

port::Port& detail::current_port() {
  if (!connected) fail("no-port: services work only on an app's own thread, while a host runs it");
  return *connected;
}

}  // namespace weft
