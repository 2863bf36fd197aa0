#include <weft/document/node.hpp>

#include <algorithm>

#include "block.hpp"
#include "field.hpp"
#include "tree.hpp"
#include "words.hpp"

namespace weft::document {

Node::Node() = default;
Node::~Node() = default;

std::span<const Attribute> Node::attributes() const { return markup->attributes; }

std::optional<std::string_view> Node::attribute(std::string_view name) const {
  return markup->attribute(name);
}

std::span<const style::Term> Node::static_style() const { return part_of(*this).style; }
std::span<const style::Term> Node::reactive_style() const { return markup->reactive_style; }

bool Node::listens_to(std::string_view event) const {
  return std::ranges::contains(part_of(*this).listeners, event, &Listener::event);
}

const Node* next_after(const Node& node, const Node& scope) {
  for (const Node* at = &node; at && at != &scope; at = at->parent) {
    if (at->next) return at->next;
  }
  return nullptr;
}

const Node* next_in_order(const Node& node, const Node& scope) {
  return node.first_child ? node.first_child : next_after(node, scope);
}

bool is_connected(const Node& node) { return contains(tree_of(node).root(), node); }

bool contains(const Node& outer, const Node& inner) {
  const Node* at = &inner;
  while (at && at != &outer) at = at->parent;
  return at != nullptr;
}

std::string text_content(const Node& node) {
  std::string text = node.text;
  for (const Node& each : Descendants(node)) text += each.text;
  return text;
}

std::string fold_space(std::string_view text) {
  std::string folded;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    if (!folded.empty()) folded += ' ';
    folded += word;
  }
  return folded;
}

}  // namespace weft::document
