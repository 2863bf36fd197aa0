#include "attribute_index.hpp"

#include <algorithm>

#include "markup.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

/// The value that the attribute is filed under, if it is indexed.
std::optional<std::string_view> filed_under(const Attribute& attribute) {
  constexpr std::string_view ties[] = {"id", "for", "form", "name", "aria-modal"};
  if (std::ranges::contains(ties, attribute.name)) return attribute.value;
  if (attribute.name == "tabindex" && parse_integer(attribute.value) > 0) return "";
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

void AttributeIndex::remove(const Node& element) noexcept {
  for (const Attribute& attribute : element.attributes()) {
    if (const auto value = filed_under(attribute)) {
      entries_.erase({attribute.name, *value, &element});
    }
  }
}

}  // namespace weft::document
