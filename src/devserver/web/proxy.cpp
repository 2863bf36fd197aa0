#include "proxy.hpp"

#include <strings.h>
#include <sys/socket.h>

#include <optional>
#include <regex>
#include <stdexcept>
#include <thread>

namespace weft::devserver {
namespace {

/// A request, made to end its connection: the browser's next may be for the site.
std::string closing(std::string_view message) {
  const std::string name = "connection:";
  std::string result;
  for (std::size_t end = 0; (end = message.find("\r\n")) != 0 && end != message.npos;) {
    const std::string line(message.substr(0, end + 2));
    if (strncasecmp(line.c_str(), name.c_str(), name.size()) != 0) result += line;
    message.remove_prefix(end + 2);
  }
  return result.append("Connection: close\r\n").append(message);
}

void copy_all(const Socket& from, const Socket& to) {
  for (std::string bytes; !(bytes = from.receive()).empty() && to.send(bytes);) continue;
}

}  // namespace

Proxy::Proxy(std::string url) : url_(std::move(url)) {
  const std::regex form(R"(http://(?:([-.\w]{1,253})|\[([:\da-fA-F]{2,39})\])(?::(\d{1,5}))?/?)");
  std::smatch parts;
  const bool matches = std::regex_match(url_, parts, form);
  if (matches && parts[3].matched) port_ = std::stoi(parts[3]);
  if (!matches || port_ == 0 || port_ > 65535) {
    throw std::runtime_error(
        "--proxy takes a server's address with no path, such as "
        "http://localhost:3000, and not " +
        url_);
  }
  host_ = parts[parts[1].matched ? 1 : 2];
}

void Proxy::forward(const Socket& client, std::string_view received, bool is_upgrade) const {
  std::optional<Socket> server;
  try {
    server = client.connect_to(host_, std::to_string(port_));
  } catch (const std::runtime_error& problem) {
    client.send(
        "HTTP/1.1 502 Bad Gateway\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
        "weft dev cannot reach " +
        url_ + ": " + problem.what() + '\n');
    return client.finish();
  }
  const std::jthread upload([&] {
    server->send(is_upgrade ? std::string(received) : closing(received));
    copy_all(client, *server);
    shutdown(server->number(), SHUT_WR);
  });
  copy_all(*server, client);
  shutdown(client.number(), SHUT_WR);
  shutdown(server->number(), SHUT_RDWR);
}

}  // namespace weft::devserver
