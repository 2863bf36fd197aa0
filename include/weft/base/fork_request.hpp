#pragma once

#include <sys/socket.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string>

#include <weft/base/descriptor.hpp>

namespace weft {

/// Asks an app that was started with `--weft-serve` to fork a process for one spec. The app's
/// standard input is a sequenced-packet socket, to which it first sends `greeting`.
struct ForkRequest {
  static constexpr std::string_view greeting = "weft/fork-server/v2";

  struct Task {
    std::string spec;
    std::uint64_t fail_allocation = 0;  ///< zero for none
  };

  Task task;
  std::string temporary_folder;
  Descriptor out;
  Descriptor err;
  /// Gets the process's id, and later its wait status, each as an `int`.
  Descriptor status;

  /// Returns whether the app is there to be asked.
  bool send_to(int socket) const {
    Packet packet(task.spec + '\0' + temporary_folder + '\0' +
                  std::to_string(task.fail_allocation));
    const Numbers numbers = {out.get(), err.get(), status.get()};
    cmsghdr* rights = CMSG_FIRSTHDR(&packet.header);
    *rights = {CMSG_LEN(sizeof numbers), SOL_SOCKET, SCM_RIGHTS};
    std::memcpy(CMSG_DATA(rights), numbers.data(), sizeof numbers);
    return sendmsg(socket, &packet.header, MSG_NOSIGNAL) > 0;
  }

  /// There is none once the runner has gone.
  static std::optional<ForkRequest> receive_from(int socket) {
    constexpr std::size_t two_paths = 2 * 4096;
    Packet packet(std::string(two_paths, '\0'));
    const ssize_t size = recvmsg(socket, &packet.header, MSG_CMSG_CLOEXEC);
    const cmsghdr* rights = CMSG_FIRSTHDR(&packet.header);
    Numbers numbers{};
    if (size <= 0 || !rights || rights->cmsg_len != CMSG_LEN(sizeof numbers)) return std::nullopt;
    std::memcpy(numbers.data(), CMSG_DATA(rights), sizeof numbers);
    packet.text.resize(size);
    const char* spec = packet.text.c_str();
    const char* folder = spec + packet.text.find('\0') + 1;
    const char* allocation = spec + packet.text.rfind('\0') + 1;
    return ForkRequest{{spec, std::strtoull(allocation, nullptr, 10)},
                       folder,
                       Descriptor(numbers[0]),
                       Descriptor(numbers[1]),
                       Descriptor(numbers[2])};
  }

 private:
  using Numbers = std::array<int, 3>;

  struct Packet {
    explicit Packet(std::string bytes) : text(std::move(bytes)) {}
    Packet(const Packet&) = delete;

    std::string text;
    iovec data{text.data(), text.size()};
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof(Numbers))]{};
    msghdr header{.msg_iov = &data,
                  .msg_iovlen = 1,
                  .msg_control = control,
                  .msg_controllen = sizeof control};
  };
};

}  // namespace weft
