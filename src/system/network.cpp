#include "network.hpp"

#include <ifaddrs.h>
#include <linux/rtnetlink.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <weft/base/format.hpp>

namespace weft::system {
namespace {

bool reaches_out(const ifaddrs& link) {
  if ((link.ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING || !link.ifa_addr)
    return false;
  if (link.ifa_addr->sa_family != AF_INET6) return link.ifa_addr->sa_family == AF_INET;
  // Every link gives itself one of these.
  return !IN6_IS_ADDR_LINKLOCAL(&reinterpret_cast<sockaddr_in6*>(link.ifa_addr)->sin6_addr);
}

}  // namespace

Network::Network(Loop& loop)
    : changes_(checked(socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC | SOCK_NONBLOCK, NETLINK_ROUTE),
                       "socket")) {
  const sockaddr_nl groups{.nl_family = AF_NETLINK,
                           .nl_groups = RTMGRP_LINK | RTMGRP_IPV4_IFADDR | RTMGRP_IPV6_IFADDR};
  checked(bind(changes_.get(), reinterpret_cast<const sockaddr*>(&groups), sizeof groups), "bind");
  look_again();
  loop.watch(changes_.get(), [this] { look_again(); });
}

void Network::look_again() {
  drain(changes_.get());
  ifaddrs* links = nullptr;
  if (getifaddrs(&links) != 0) return;
  bool online = false;
  for (const ifaddrs* link = links; link; link = link->ifa_next) online |= reaches_out(*link);
  freeifaddrs(links);

  if (std::exchange(online_, online) != online) watches_.tell({concat(online)});
}

}  // namespace weft::system
