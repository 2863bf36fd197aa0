#include <weft/view/portal_style.hpp>

#include <weft/reactive/scope.hpp>

#include "stream.hpp"

namespace weft {
namespace {

void style_portal_layer(detail::Stream& stream, std::span<const style::Term> terms) {
  const std::size_t size = terms.size() * protocol::term_words;
  stream.words.reserve_more(protocol::command_words + size);
  stream.emit(protocol::Op::set_style, protocol::portal_layer, size);
  detail::write_terms(stream.words.extend(size), terms, style::State::always);
}

}  // namespace

View portal_style(Readable<Style> style) {
  return detail::branch_view([style](detail::Branch* branch) {
    style_portal_layer(*branch->stream, style());
    on_cleanup([stream = branch->stream] { style_portal_layer(*stream, {}); });
  });
}

}  // namespace weft
