#include <weft/view/lifecycle.hpp>

#include "block.hpp"

namespace weft::detail {
namespace {

enum Request : std::uint8_t { wants_focus = 1, wants_view = 2 };

void serve(Binding* binding, const std::uint8_t& requests) {
  Stream& stream = *binding->block->stream;
  if ((requests & wants_focus) != 0) stream.emit(Op::focus, node_of(binding));
  if ((requests & wants_view) != 0) stream.emit(Op::scroll_into_view, node_of(binding));
  // Served, and nobody needs to hear of that.
  const_cast<std::uint8_t&>(requests) = 0;
}

}  // namespace
}  // namespace weft::detail

namespace weft {

void ElementRef::focus(Site used) const {
  requests_.set(requests_.peek(used) | detail::wants_focus, used);
}

void ElementRef::scroll_into_view(Site used) const {
  requests_.set(requests_.peek(used) | detail::wants_view, used);
}

detail::PartId ElementRef::bind() const { return detail::bind_part<detail::serve>(requests_); }

}  // namespace weft
