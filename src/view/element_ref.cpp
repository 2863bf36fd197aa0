#include <algorithm>
#include <cmath>

#include <weft/view/lifecycle.hpp>

#include "block.hpp"

namespace weft::detail {
namespace {

enum Request : std::uint8_t {
  wants_focus = 1,
  wants_view = 2,
  wants_scroll = 4,
  wants_selection = 8
};

/// For a command whose `b` is a number, not the size of a text.
void emit_pair(Stream& stream, Op op, NodeRef node, Word a, Word b) {
  stream.emit(op, node, a);
  stream.words.end()[-1] = b;
}

void serve(Binding* binding, Signal<RefRequests> waiting) {
  const auto [requests, left, top, anchor, caret] = waiting();
  if (requests == 0) return;
  Stream& stream = *binding->block->stream;
  if ((requests & wants_focus) != 0) stream.emit(Op::focus, node_of(binding));
  if ((requests & wants_view) != 0) stream.emit(Op::scroll_into_view, node_of(binding));
  if ((requests & wants_scroll) != 0) emit_pair(stream, Op::scroll_to, node_of(binding), left, top);
  if ((requests & wants_selection) != 0) {
    emit_pair(stream, Op::select, node_of(binding), anchor, caret);
  }
  // The requests stand until the commit: a failed turn may yet make this element again.
  invalidate(make_reaction(Kind::effect, [waiting] {
    if (waiting.alive()) waiting.set({});
  }));
}

/// It counts as a change even if the same request has just been served.
void ask(Signal<RefRequests> waiting, Request request, Site used) {
  waiting.update([request](RefRequests& requests) { requests.kinds |= request; }, used);
}

std::uint32_t whole_offset(double pixels) {
  constexpr double farthest = 1e9;
  return pixels > 0 ? static_cast<std::uint32_t>(std::round(std::min(pixels, farthest))) : 0;
}

}  // namespace
}  // namespace weft::detail

namespace weft {

void ElementRef::focus(Site used) const { ask(requests_, detail::wants_focus, used); }

void ElementRef::scroll_into_view(Site used) const { ask(requests_, detail::wants_view, used); }

void ElementRef::scroll_to(double left, double top, Site used) const {
  const auto add = [&](detail::RefRequests& requests) {
    requests.kinds |= detail::wants_scroll;
    requests.left = detail::whole_offset(left);
    requests.top = detail::whole_offset(top);
  };
  requests_.update(add, used);
}

void ElementRef::select(std::size_t anchor, std::size_t caret, Site used) const {
  const auto add = [&](detail::RefRequests& requests) {
    constexpr std::size_t farthest = INT32_MAX;
    requests.kinds |= detail::wants_selection;
    requests.anchor = static_cast<std::uint32_t>(std::min(anchor, farthest));
    requests.caret = static_cast<std::uint32_t>(std::min(caret, farthest));
  };
  requests_.update(add, used);
}

detail::PartId ElementRef::bind() const {
  return detail::bind_part<detail::serve>([waiting = requests_] { return waiting; });
}

}  // namespace weft
