#pragma once

#include <string_view>
#include <vector>

#include <weft/base/function.hpp>
#include <weft/document/node.hpp>
#include <weft/document/state.hpp>

/// How elements refer to each other. Only what returns a vector allocates.
namespace weft::document {

class Tree;

/// The nearest of `node` and its ancestors that passes the test, or null.
template <class Test>
const Node* closest(const Node* node, Test test) {
  while (node && !test(*node)) node = node->parent;
  return node;
}

const Node* closest_tag(const Node* node, std::string_view tag);
/// The first child with this tag, in the parent's namespace.
const Node* child_with_tag(const Node& parent, std::string_view tag);

/// Whether the element is the HTML element with one of the space-separated tags.
bool is_any(const Node& node, std::string_view tags);

/// The innermost node that holds both. Null if there is none, or if either is null.
const Node* common_ancestor(const Node* a, const Node* b);

/// Whether `a` comes before `b` in tree order. They must share a root.
bool precedes(const Node& a, const Node& b);

/// The first connected element with this id.
const Node* element_by_id(const Tree& tree, std::string_view id);
/// The elements that an attribute such as `aria-labelledby` lists.
std::vector<const Node*> referents(const Node& element, std::string_view attribute);

/// The `<label>`s of a control, in tree order.
std::vector<const Node*> label_elements(const Node& control);

const Node* form_owner(const Node& control);
/// A form's fields and buttons, in tree order.
std::vector<const Node*> controls_of(const Node& form);

bool share_radio_group(const Node& a, const Node& b);
/// Visits each button of a radio button's group, itself included, in no set order.
void for_each_in_group(const Node& radio, FunctionRef<void(const Node&)> visit);
const Node* checked_in_group(const Node& radio);

}  // namespace weft::document
