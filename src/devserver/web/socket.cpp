#include "socket.hpp"

#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>

#include <cstring>
#include <memory>
#include <stdexcept>

namespace weft::devserver {
namespace {

constexpr int patience_milliseconds = 10'000;

}  // namespace

Socket Socket::connect_to(const std::string& host, const std::string& port) const {
  const addrinfo hints{.ai_socktype = SOCK_STREAM};
  addrinfo* first = nullptr;
  if (const int problem = getaddrinfo(host.c_str(), port.c_str(), &hints, &first)) {
    throw std::runtime_error(gai_strerror(problem));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> addresses(first, freeaddrinfo);

  int problem = 0;
  for (const addrinfo* address = first; address; address = address->ai_next) {
    Socket other(
        Descriptor(socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)),
        stop_);
    problem = connect(other.number(), address->ai_addr, address->ai_addrlen) == 0 ? 0 : errno;
    if (problem == EINPROGRESS) {
      problem = ETIMEDOUT;
      if (socklen_t size = sizeof problem; other.wait_for(POLLOUT, patience_milliseconds)) {
        getsockopt(other.number(), SOL_SOCKET, SO_ERROR, &problem, &size);
      }
    }
    if (problem == 0) return other;
  }
  throw std::runtime_error(std::strerror(problem));
}

std::string Socket::receive(int milliseconds) const {
  char bytes[1 << 16];
  while (wait_for(POLLIN, milliseconds)) {
    const ssize_t size = recv(number(), bytes, sizeof bytes, MSG_DONTWAIT);
    if (size >= 0) return {bytes, bytes + size};
    if (errno != EAGAIN) break;
  }
  return {};
}

bool Socket::send(std::string_view bytes) const {
  while (!bytes.empty() && wait_for(POLLOUT, forever)) {
    const ssize_t size = ::send(number(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (size < 0 && errno != EAGAIN) break;
    if (size > 0) bytes.remove_prefix(size);
  }
  return bytes.empty();
}

void Socket::finish() const {
  shutdown(number(), SHUT_WR);
  while (!receive(patience_milliseconds).empty()) continue;
}

bool Socket::wait_for(short event, int milliseconds) const {
  pollfd watched[] = {{number(), event}, {stop_, POLLIN}};
  return poll(watched, std::size(watched), milliseconds) > 0 && watched[1].revents == 0;
}

}  // namespace weft::devserver
