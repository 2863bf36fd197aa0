#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <weft/services/failure.hpp>

/// All that passes between an app and the world, its view aside, crosses this port as bytes. A
/// page, the operating system and a spec's fakes each fill it. operations.hpp lists what can be
/// asked.
namespace weft::port {

/// Tells a request from all others, open or closed.
enum class RequestId : std::uint64_t {};  // NOLINT(performance-enum-size)

/// Each is any bytes. A number is written in decimal, and a flag as "true" or "false".
using Fields = std::span<const std::string_view>;

/// What an app asks. It is valid only during the call that it is passed to.
struct Request {
  std::string_view operation;  ///< an `Operation`
  std::string_view task;       ///< the name of the task that asks, if one does
  Fields fields;               ///< as the operation lists them
};

/// What a host sends back.
struct Reply {
  /// Whether it is the last, and how the request ended.
  enum class Kind : std::uint8_t {
    done,
    failed,  ///< its fields are one of `failure_names`, and a detail
    more,    ///< the request stays open
  };

  /// What it is, and the fields that go with that.
  Kind kind = Kind::done;
  std::vector<std::string> fields;
};

/// A last reply that carries this failure.
Reply failed(const Failure& failure);

/// The fields of a reply that has not failed.
using Answer = std::vector<std::string>;
/// A reply's fields, or else its failure.
Result<Answer> answer_of(Reply reply);

/// What a host implements, to give apps their services.
class Port {
 public:
  /// Opens a request. The host replies through `deliver`, and never before this returns.
  virtual void start(RequestId id, const Request& request) = 0;

  /// Closes a request that is open. A reply that still comes is dropped.
  virtual void cancel(RequestId id) noexcept = 0;

  /// Replies at once.
  virtual Reply call(const Request& request) = 0;

 protected:
  ~Port() = default;
};

/// Runs one turn, starting with whatever waits for this reply. A host calls it between turns, on
/// the app's thread. A last reply to a closed request counts in `stale_task_results_ignored`.
void deliver(RequestId id, Reply reply);

/// Natively, makes `port` this thread's for as long as it lives. It must outlive the apps that use
/// it.
class Connection {
 public:
  explicit Connection(Port& port);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();
};

/// A worker's way back to the app.
class WorkChannel {
 public:
  /// Passes a reply to the app's thread.
  virtual void send(Reply reply) = 0;
  /// Whether the request has been cancelled.
  virtual bool stop_requested() const = 0;

 protected:
  ~WorkChannel() = default;
};

/// Does what a `work_run` request asks, on the calling thread, and sends its last reply too.
void perform_work(Fields fields, WorkChannel& channel);

}  // namespace weft::port
