#include "held_requests.hpp"

#include <algorithm>
#include <ranges>

#include <weft/base/format.hpp>

#include "../mismatch.hpp"
#include "../wording.hpp"

namespace weft::spec {

void HeldRequests::hold(port::RequestId id, const port::Request& request) {
  places_[id] = pending_.insert(pending_.end(), {id,
                                                 std::string(request.operation),
                                                 std::string(request.task),
                                                 {request.fields.begin(), request.fields.end()}});
}

void HeldRequests::cancel(port::RequestId id) noexcept {
  if (const auto place = places_.extract(id)) {
    canceled_.splice(canceled_.end(), pending_, place.mapped());
  }
}

const HeldRequest& HeldRequests::pending(std::string_view task) const {
  const auto found = std::ranges::find(pending_, task, &HeldRequest::task);
  if (found != pending_.end()) return *found;
  throw Mismatch("the task " + quote(task) + " has no pending request",
                 {.near_misses = describe()});
}

HeldRequest HeldRequests::take(port::RequestId id) {
  const List::iterator place = places_.extract(id).mapped();
  HeldRequest request = std::move(*place);
  pending_.erase(place);
  return request;
}

std::optional<HeldRequest> HeldRequests::take_any(
    std::initializer_list<std::string_view> operations) {
  const auto found = std::ranges::find_if(pending_, [&](const HeldRequest& request) {
    return std::ranges::contains(operations, request.operation);
  });
  if (found == pending_.end()) return std::nullopt;
  return take(found->id);
}

HeldRequest HeldRequests::take_canceled(std::string_view task) {
  const auto found = std::ranges::find(canceled_, task, &HeldRequest::task);
  if (found == canceled_.end()) {
    throw Mismatch("the task " + quote(task) + " has no cancelled request left to answer",
                   {.near_misses = describe()});
  }
  answered_late_.splice(answered_late_.end(), canceled_, found);
  return *found;
}

std::int64_t HeldRequests::count_pending(std::string_view task) const {
  return std::ranges::count(pending_, task, &HeldRequest::task);
}

std::int64_t HeldRequests::count_canceled(std::string_view task) const {
  return std::ranges::count(canceled_, task, &HeldRequest::task) +
         std::ranges::count(answered_late_, task, &HeldRequest::task);
}

std::vector<std::string> HeldRequests::describe() const {
  constexpr std::size_t most = 10;
  std::vector<std::string> lines;
  for (const HeldRequest& request : pending_ | std::views::take(most)) {
    lines.push_back(concat(quote(request.task), " waits for ", service_name(request.operation)));
  }
  return lines;
}

std::string service_name(std::string_view operation) {
  return std::string(operation.substr(operation.find('/') + 1));
}

}  // namespace weft::spec
