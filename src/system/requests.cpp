#include "requests.hpp"

#include <algorithm>

#include <weft/services/request.hpp>

#include "refusal.hpp"

namespace weft::system {

using port::Reply;

void Pending::send(Reply reply) {
  if (closed_) return;
  if (reply.kind == Reply::Kind::more) return send_more(std::move(reply));
  requests_.loop_.post([self = shared_from_this(), last = std::move(reply)]() mutable {
    if (self->closed_) return;
    self->requests_.close(self->id_);
    port::deliver(self->id_, std::move(last));
  });
}

void Pending::send_more(Reply reply) {
  const std::scoped_lock lock(mutex_);
  if (!more_) {
    requests_.loop_.post([self = shared_from_this()] { self->deliver_more(); });
    more_.emplace(Reply::Kind::more);
  }
  // Field by field, so that bare progress does not displace a partial result.
  more_->fields.resize(std::max(more_->fields.size(), reply.fields.size()));
  std::ranges::move(reply.fields, more_->fields.begin());
}

void Pending::deliver_more() {
  std::unique_lock lock(mutex_);
  Reply latest = *std::exchange(more_, std::nullopt);
  lock.unlock();
  if (!closed_) port::deliver(id_, std::move(latest));
}

void Pending::report_progress(std::uint64_t done, std::uint64_t total) {
  if (done >= total || done * 1000 / total <= thousandths_) return;
  thousandths_ = done * 1000 / total;
  send({Reply::Kind::more, {concat(thousandths_)}});
}

void Pending::guard(FunctionRef<void()> work) {
  try {
    work();
  } catch (...) {
    send(caught_failure());
  }
}

std::uint64_t Pending::number(std::size_t index) const {
  return detail::whole_number(fields.at(index));
}

void Watches::add(const Request& request) {
  request->on_close = [this, place = requests_.insert(requests_.end(), request)] {
    requests_.erase(place);
  };
}

void Watches::tell(const port::Answer& fields) const {
  tell(fields, [](const Pending& /*request*/) { return true; });
}

void Watches::tell(const port::Answer& fields, FunctionRef<bool(const Pending&)> concerned) const {
  for (const Request& request : requests_) {
    if (concerned(*request)) request->send({Reply::Kind::more, fields});
  }
}

Request Requests::open(port::RequestId id, port::Fields fields) {
  return open_[id] = std::make_shared<Pending>(*this, id, fields);
}

void Requests::close(port::RequestId id) noexcept {
  const auto entry = open_.extract(id);
  if (!entry) return;
  entry.mapped()->closed_ = true;
  if (Job on_close = std::exchange(entry.mapped()->on_close, nullptr)) on_close();
}

void Requests::close_all() noexcept {
  while (!open_.empty()) close(open_.begin()->first);
}

}  // namespace weft::system
