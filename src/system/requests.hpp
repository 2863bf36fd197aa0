#pragma once

#include <atomic>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include <weft/base/function.hpp>
#include <weft/services/port.hpp>

#include "loop.hpp"

namespace weft::system {

/// Moves its strings, which a braced list would copy.
template <class... Fields>
port::Answer fields_of(Fields... fields) {
  port::Answer answer;
  (answer.emplace_back(std::move(fields)), ...);
  return answer;
}

class Requests;

/// A request that the app has opened. Any thread may hold it and reply to it; replies reach the app
/// on its own thread, and only while it still wants them.
class Pending final : public port::WorkChannel, public std::enable_shared_from_this<Pending> {
 public:
  Pending(Requests& requests, port::RequestId id, port::Fields given)
      : fields(given.begin(), given.end()), requests_(requests), id_(id) {}

  /// A `more` reply replaces one that is still waiting, so a quick sender cannot flood the app.
  void send(port::Reply reply) override;
  bool stop_requested() const override { return closed_; }

  template <class... Fields>
  void finish(Fields... given) {
    send({.fields = fields_of(std::move(given)...)});
  }

  /// For one thread at a time. Only steps of a thousandth are sent, and the end is not.
  void report_progress(std::uint64_t done, std::uint64_t total);

  /// Fails the request if `work` throws.
  void guard(FunctionRef<void()> work);

  std::uint64_t number(std::size_t index) const;

  const std::vector<std::string> fields;

  /// Is set and called on the app's thread, as the request ends or is cancelled.
  Job on_close;

 private:
  friend Requests;

  void send_more(port::Reply reply);
  void deliver_more();

  Requests& requests_;
  const port::RequestId id_;
  std::atomic<bool> closed_ = false;
  std::uint64_t thousandths_ = 0;
  std::mutex mutex_;
  std::optional<port::Reply> more_;
};

using Request = std::shared_ptr<Pending>;

/// Open requests that wait to hear of changes.
class Watches {
 public:
  void add(const Request& request);

  /// Sends a `more` reply to each, or to each that `concerned` picks.
  void tell(const port::Answer& fields) const;
  void tell(const port::Answer& fields, FunctionRef<bool(const Pending&)> concerned) const;

 private:
  std::list<Request> requests_;
};

/// The requests that are open. Only the app's thread uses it.
class Requests {
 public:
  explicit Requests(Loop& loop) : loop_(loop) {}

  Request open(port::RequestId id, port::Fields fields);
  void close(port::RequestId id) noexcept;
  void close_all() noexcept;

 private:
  friend Pending;

  Loop& loop_;
  std::unordered_map<port::RequestId, Request> open_;
};

}  // namespace weft::system
