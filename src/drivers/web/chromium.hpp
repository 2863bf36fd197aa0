#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>

#include <weft/base/descriptor.hpp>

namespace weft::drivers {

/// A headless Chromium with an empty profile and no network, and its DevTools pipe. It stays in
/// this process's group, and ends by itself if this process does.
class Chromium {
 public:
  explicit Chromium(const std::filesystem::path& scratch);
  Chromium(const Chromium&) = delete;
  Chromium& operator=(const Chromium&) = delete;
  ~Chromium();

  /// Both fail with "browser-failed" once it has ended.
  void send(std::string message);
  std::string receive();

 private:
  [[noreturn]] void report_end() const;

  std::filesystem::path log_;
  Descriptor pipe_;
  pid_t id_ = 0;
  std::string received_;
};

}  // namespace weft::drivers
