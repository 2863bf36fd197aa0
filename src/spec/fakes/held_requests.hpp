#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <weft/services/port.hpp>

namespace weft::spec {

struct HeldRequest {
  port::RequestId id;
  std::string operation;
  std::string task;
  std::vector<std::string> fields;
};

/// The requests that wait for a step to answer them. Of several, each function means the oldest.
class HeldRequests {
 public:
  void hold(port::RequestId id, const port::Request& request);
  void cancel(port::RequestId id) noexcept;

  /// Throws a `Mismatch` if the task has none.
  const HeldRequest& pending(std::string_view task) const;

  // Each of these forgets what it gives, since a request is answered once.
  HeldRequest take(port::RequestId id);
  std::optional<HeldRequest> take_any(std::initializer_list<std::string_view> operations);
  /// Throws a `Mismatch` if the task has none.
  HeldRequest take_canceled(std::string_view task);

  std::int64_t count_pending(std::string_view task) const;
  /// Since the start, answered or not.
  std::int64_t count_canceled(std::string_view task) const;

  /// A line for each pending request, for a failure's near misses.
  std::vector<std::string> describe() const;

 private:
  using List = std::list<HeldRequest>;

  List pending_;
  std::map<port::RequestId, List::iterator> places_;
  List canceled_;
  List answered_late_;
};

/// "file/read" for "weft/file/read".
std::string service_name(std::string_view operation);

}  // namespace weft::spec
