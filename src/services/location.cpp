#include <tuple>

#include <weft/services/page.hpp>
#include <weft/services/request.hpp>

namespace weft {
namespace {

Location from_host(const Result<port::Answer>& answer) {
  std::string_view address = answer ? answer->at(0) : std::string_view();
  // A page can be at "//a", which as an address would name another host.
  while (address.starts_with("//")) address.remove_prefix(1);
  return Location().resolve(address).value_or(Location());
}

Signal<Location> current_location() {
  static constinit thread_local detail::Handle slot{};
  return Signal<Location>(detail::shared(slot, [] {
    const auto here = signal(from_host(detail::call(port::location_get)));
    detail::listen({port::location_watch}, [here](port::Reply& reply) {
      if (reply.kind == port::Reply::Kind::more) here.set(from_host(reply.fields));
    });
    return here.handle();
  }));
}

}  // namespace

const Location& location() { return current_location()(); }

void navigate(std::string_view address, History history) {
  const Signal<Location> here = current_location();
  const std::optional<Location> there = here.peek().resolve(address);
  if (!there) return warn({"bad-address: ", address, " does not start with one /, or with ? or #"});
  if (there == here.peek()) return;

  const auto operation = history == History::push ? port::location_push : port::location_replace;
  const Result<port::Answer> moved = detail::call(operation, {there->address()});
  if (!moved) return warn({"bad-address: ", moved.error().detail});
  here.set(from_host(detail::call(port::location_get)));
}

void go_back() { std::ignore = detail::call(port::location_go, {"-1"}); }

void go_forward() { std::ignore = detail::call(port::location_go, {"1"}); }

std::string href_for(std::string_view address) {
  const std::optional<Location> there = Location().resolve(address);
  if (!there) return "#";
  if (address.starts_with('#')) return concat('#', there->fragment);
  if (address.starts_with('?'))
    return concat('?', there->query, there->fragment.empty() ? "" : "#", there->fragment);

  static constinit thread_local detail::Handle slot{};
  const Readable<std::string> base(detail::shared(slot, [] {
    return signal(detail::call(port::location_base).value_or(port::Answer{""}).at(0)).handle();
  }));
  return base.peek() + there->address();
}

}  // namespace weft
