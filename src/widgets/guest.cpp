#include <weft/widgets/guest.hpp>

#include <cstdint>

#include <weft/base/error.hpp>
#include <weft/services/request.hpp>

namespace weft::detail {
namespace {

constinit thread_local std::uint64_t guest_count = 0;

void warn_of(const std::string& name, const Result<port::Answer>& answer) {
  if (answer || answer.error().kind == Failure::Kind::unavailable) return;
  warn({"guest-failed: ", name, ": ", answer.error().detail});
}

}  // namespace

void lend(Box element, std::string_view name, Readable<std::string> properties) {
  const Digits id(++guest_count);
  element.attr("data-weft-guest", std::string_view(id));

  on_mount([id, name = std::string(name), properties] {
    const std::string_view fields[] = {id, name, properties.peek()};
    listen({.operation = port::guest_attach, .task = name, .fields = fields},
           [name](port::Reply& reply) { warn_of(name, answer_of(std::move(reply))); });

    effect([id, name, properties, is_first = true]() mutable {
      const std::string& json = properties();
      if (!std::exchange(is_first, false)) warn_of(name, call(port::guest_update, {id, json}));
    });
  });
}

}  // namespace weft::detail
