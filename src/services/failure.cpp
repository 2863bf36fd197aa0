#include <weft/services/failure.hpp>

#include <algorithm>
#include <utility>

#include <weft/base/format.hpp>
#include <weft/services/port.hpp>

namespace weft {

std::string Failure::message() const {
  return concat(name_of(kind), detail.empty() ? "" : ": ", detail);
}

port::Reply port::failed(const Failure& failure) {
  return {Reply::Kind::failed, {std::string(name_of(failure.kind)), failure.detail}};
}

Result<port::Answer> port::answer_of(Reply reply) {
  if (reply.kind != Reply::Kind::failed) return std::move(reply.fields);
  // The last kind stands for any name that is not known.
  const auto* name = std::find(failure_names, std::end(failure_names) - 1, reply.fields.at(0));
  return std::unexpected(
      Failure{static_cast<Failure::Kind>(name - failure_names), std::move(reply.fields.at(1))});
}

}  // namespace weft
