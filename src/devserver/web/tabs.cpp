#include "tabs.hpp"

#include <openssl/evp.h>
#include <openssl/sha.h>
#include <poll.h>
#include <sys/socket.h>

namespace weft::devserver {
namespace {

// Both are from RFC 6455.
constexpr std::string_view empty_message{"\x81\x00", 2};
constexpr const char* key_suffix = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

std::string acceptance_of(const std::string& key) {
  const std::string text = key + key_suffix;
  unsigned char digest[SHA_DIGEST_LENGTH];
  SHA1(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest);
  unsigned char base64[2 * SHA_DIGEST_LENGTH];
  return {base64, base64 + EVP_EncodeBlock(base64, digest, sizeof digest)};
}

/// A page sends nothing but its goodbye.
bool has_left(const Descriptor& socket) {
  pollfd watched{socket.get(), POLLIN};
  return poll(&watched, 1, 0) != 0;
}

}  // namespace

void Tabs::admit(Socket& socket, const std::string& key) {
  // Under the lock, so that no change comes between the page's hearing this and its being listed.
  const std::scoped_lock lock(mutex_);
  std::erase_if(sockets_, has_left);
  socket.send(
      "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
      "Sec-WebSocket-Accept: " +
      acceptance_of(key) + "\r\n\r\n");
  sockets_.push_back(socket.release());
}

void Tabs::notify() {
  const std::scoped_lock lock(mutex_);
  std::erase_if(sockets_, [](const Descriptor& socket) {
    return has_left(socket) || send(socket.get(), empty_message.data(), empty_message.size(),
                                    MSG_DONTWAIT | MSG_NOSIGNAL) != std::ssize(empty_message);
  });
}

}  // namespace weft::devserver
