#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <weft/services/history.hpp>
#include <weft/services/operations.hpp>
#include <weft/services/port.hpp>

namespace weft::spec {

/// What a browser would keep for the app: its history, title, flags and storage.
class FakeBrowser {
 public:
  struct News {
    port::RequestId watcher;
    std::string value;
  };

  std::string title;
  std::map<std::pair<std::string, std::string>, std::string> storage;  ///< by area and key

  const std::string& address() const { return history_.current(); }
  void start_at(std::string address) { history_.replace(std::move(address)); }

  // Each of these makes news for whatever watches.
  void navigate(std::string address);
  /// False if the history has no such entry.
  bool go(std::ptrdiff_t steps);
  void set_visible(bool visible);
  void set_online(bool online);

  /// Nothing for an operation that is not a browser's.
  std::optional<port::Answer> call(const port::Request& request);

  void watch(port::RequestId id, port::Operation operation) {
    watchers_.emplace_back(id, operation);
  }
  void cancel(port::RequestId id) noexcept;

  /// The oldest that has not been taken.
  std::optional<News> take_news();

 private:
  void announce(port::Operation watch, std::string_view value);

  port::MemoryHistory history_;
  bool visible_ = true;
  bool online_ = true;
  std::vector<std::pair<port::RequestId, port::Operation>> watchers_;
  std::deque<News> news_;
};

}  // namespace weft::spec
