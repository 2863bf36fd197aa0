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
#include <weft/services/preferences.hpp>

namespace weft::spec {

/// What a browser would keep for the app: its window, history, title, flags and storage.
class FakeBrowser {
 public:
  struct News {
    port::RequestId watcher;
    port::Answer fields;
  };

  std::string title;
  port::Preferences preferences;
  std::map<std::pair<std::string, std::string>, std::string> storage;  ///< by area and key

  const std::string& address() const { return history_.current(); }
  void start_at(std::string address) { history_.replace(std::move(address)); }
  bool window_closed() const { return window_closed_; }

  // Each of these makes news for whatever watches.
  void navigate(std::string address);
  /// False if the history has no such entry.
  bool go(std::ptrdiff_t steps);
  void set_visible(bool visible);
  void set_online(bool online);
  void set_preference(std::string_view name, bool wanted);
  /// Closes the window, unless the app watches for this.
  void request_window_close();
  void drop_files(const std::vector<std::string>& paths);

  /// Nothing for an operation that is not a browser's.
  std::optional<port::Answer> call(const port::Request& request);

  /// A preference is watched by its name.
  void watch(port::RequestId id, port::Operation operation) {
    watchers_.emplace_back(id, operation);
  }
  void cancel(port::RequestId id) noexcept;

  /// The oldest that has not been taken.
  std::optional<News> take_news();

 private:
  /// Returns whether anything watches.
  bool announce(port::Operation watch, const port::Answer& fields);

  port::MemoryHistory history_;
  bool visible_ = true;
  bool online_ = true;
  bool window_closed_ = false;
  std::vector<std::pair<port::RequestId, port::Operation>> watchers_;
  std::deque<News> news_;
};

}  // namespace weft::spec
