#include <weft/view/lifecycle.hpp>

#include "block.hpp"

namespace weft::detail {
namespace {

enum Request : std::uint8_t { wants_focus = 1, wants_view = 2 };

void serve(Binding* binding, Signal<std::uint8_t> waiting) {
  const std::uint8_t requests = waiting();
  if (requests == 0) return;
  Stream& stream = *binding->block->stream;
  if ((requests & wants_focus) != 0) stream.emit(Op::focus, node_of(binding));
  if ((requests & wants_view) != 0) stream.emit(Op::scroll_into_view, node_of(binding));
  // The requests stand until the commit: a failed turn may yet make this element again.
  invalidate(make_reaction(Kind::effect, [waiting] {
    if (waiting.alive()) waiting.set(0);
  }));
}

/// It counts as a change even if the same request has just been served.
void ask(Signal<std::uint8_t> waiting, Request request, Site used) {
  waiting.update([request](std::uint8_t& requests) { requests |= request; }, used);
}

}  // namespace
}  // namespace weft::detail

namespace weft {

void ElementRef::focus(Site used) const { ask(requests_, detail::wants_focus, used); }

void ElementRef::scroll_into_view(Site used) const { ask(requests_, detail::wants_view, used); }

detail::PartId ElementRef::bind() const {
  return detail::bind_part<detail::serve>([waiting = requests_] { return waiting; });
}

}  // namespace weft
