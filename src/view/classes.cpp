#include "classes.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "block.hpp"

namespace weft::detail {
namespace {

/// Takes the text up to the first white space, and that space, off the front of `rest`.
std::span<char> take_class(std::span<char>& rest) {
  std::size_t size = 0;
  while (size < rest.size() && static_cast<unsigned char>(rest[size]) > ' ') ++size;
  return std::exchange(rest, rest.subspan(std::min(size + 1, rest.size()))).first(size);
}

bool is_shared(const Binding* binding, std::span<const char> name) {
  for (Binding* other = binding->next_class_source; other != binding;
       other = other->next_class_source) {
    for (std::span rest(other->shown, other->shown_size); !rest.empty();) {
      if (std::string_view(take_class(rest)) == std::string_view(name)) return true;
    }
  }
  return false;
}

}  // namespace

void join_class_sources(Binding* binding, const Description& description, PartIndex properties) {
  if (binding->next_class_source) return;
  binding->next_class_source = binding;
  for (PartIndex index = properties; index != 0; index = description.parts[index].next) {
    const Part& part = description.parts[index];
    if (!gives_classes(part.use)) continue;
    auto* other = part.kind == PartKind::binding
                      ? static_cast<Binding*>(resolve(part.node, {}))
                      : hold_text(binding->block, part.use, part.name, description.text(part));
    if (other != binding)
      other->next_class_source = std::exchange(binding->next_class_source, other);
  }
}

void leave_class_sources(Binding* binding) noexcept {
  Binding* previous = binding->next_class_source;
  if (!previous) return;
  while (previous->next_class_source != binding) previous = previous->next_class_source;
  previous->next_class_source = binding->next_class_source;
}

void blank_shared_classes(Binding* binding) noexcept {
  for (std::span rest(binding->shown, binding->shown_size); !rest.empty();) {
    const std::span<char> name = take_class(rest);
    if (is_shared(binding, name)) std::ranges::fill(name, ' ');
  }
}

}  // namespace weft::detail
