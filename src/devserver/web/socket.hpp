#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <weft/base/descriptor.hpp>

namespace weft::devserver {

/// A connection whose waits all end once `stop` is readable.
class Socket {
 public:
  static constexpr int forever = -1;

  Socket(Descriptor descriptor, int stop) : descriptor_(std::move(descriptor)), stop_(stop) {}

  /// Another, which the same `stop` ends. Throws if it cannot be made.
  Socket connect_to(const std::string& host, const std::string& port) const;

  /// Gives what has come, or nothing at the end.
  std::string receive(int milliseconds = forever) const;
  bool send(std::string_view bytes) const;
  /// Waits for the other side to close. To close with bytes unread would lose what was sent.
  void finish() const;

  int number() const { return descriptor_.get(); }
  Descriptor release() { return std::move(descriptor_); }

 private:
  bool wait_for(short event, int milliseconds) const;

  Descriptor descriptor_;
  int stop_;
};

}  // namespace weft::devserver
