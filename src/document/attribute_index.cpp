#include "attribute_index.hpp"

#include <algorithm>

#include <weft/view/layer_protocol.hpp>

#include "markup.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

/// The value that the attribute is filed under, if it is indexed.
std::optional<std::string_view> filed_under(const Attribute& attribute) {
  constexpr std::string_view ties[] = {"id", "for", "form", "name", "aria-modal"};
  if (std::ranges::contains(ties, attribute.name)) return attribute.value;
  if (attribute.name == "tabindex" && parse_integer(attribute.value) > 0) return "";
  if (attribute.name == protocol::layer_attribute ||
      attribute.name == protocol::watched_attribute) {
    return "";
  }
  return std::nullopt;
}

}  // namespace

void AttributeIndex::add(const Node& element, const Markup& markup) {
  for (const Attribute& attribute : markup.attributes) {
    if (const auto value = filed_under(attribute)) {
      entries_.insert({attribute.name, *value, &element});
    }
  }
}

std::size_t AttributeIndex::count(std::string_view name) const {
  std::size_t found = 0;
  for (auto at = entries_.lower_bound({name, {}, nullptr});
       at != entries_.end() && at->name == name; ++at) {
    ++found;
  }
  return found;
}

void AttributeIndex::remove(const Node& element) noexcept {
  for (const Attribute& attribute : element.attributes()) {
    if (const auto value = filed_under(attribute)) {
      entries_.erase({attribute.name, *value, &element});
    }
  }
}

}  // namespace weft::document
