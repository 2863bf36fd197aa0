#include <weft/services/window.hpp>

#include <tuple>

#include <weft/reactive/effect.hpp>
#include <weft/services/request.hpp>

namespace weft {

void detail::guard_close(Readable<bool> active, FunctionRef<void()> on_request) {
  effect([active, on_request, owner = frame.owner] {
    if (!active()) return;
    listen({port::window_watch_close}, [=](port::Reply& reply) {
      // What it starts, such as a timer, must outlast a change of `active`.
      if (reply.kind == port::Reply::Kind::more) run_under(owner, on_request);
    });
  });
}

void close_window() { std::ignore = detail::call(port::window_close); }

}  // namespace weft
