#include "relations.hpp"

#include <algorithm>

#include "field.hpp"
#include "tree.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

std::size_t depth_of(const Node& node) {
  std::size_t depth = 0;
  for (const Node* above = node.parent; above; above = above->parent) ++depth;
  return depth;
}

/// Takes both up to the same depth, and on until they are one node or have one parent.
void climb_together(const Node*& a, const Node*& b) {
  const std::size_t a_depth = depth_of(*a);
  const std::size_t b_depth = depth_of(*b);
  for (std::size_t depth = a_depth; depth > b_depth; --depth) a = a->parent;
  for (std::size_t depth = b_depth; depth > a_depth; --depth) b = b->parent;
  while (a->parent != b->parent) {
    a = a->parent;
    b = b->parent;
  }
}

/// Walks on from both, so that it costs their distance and not the length of the list.
bool sibling_precedes(const Node& a, const Node& b) {
  for (const Node *from_a = a.next, *from_b = b.next;;
       from_a = from_a->next, from_b = from_b->next) {
    if (from_a == &b || !from_b) return true;
    if (from_b == &a || !from_a) return false;
  }
}

void sort_in_tree_order(std::vector<const Node*>& nodes) {
  std::ranges::sort(nodes, [](const Node* a, const Node* b) { return precedes(*a, *b); });
}

bool is_labelable(const Node& node) {
  return is_any(node, "button input meter output progress select textarea") &&
         !is_input(node, "hidden");
}

bool is_form_control(const Node& node) { return node.field || node.is("button"); }

}  // namespace

const Node* closest_tag(const Node* node, std::string_view tag) {
  return closest(node, [&](const Node& each) { return each.is(tag); });
}

const Node* child_with_tag(const Node& parent, std::string_view tag) {
  const Node* child = parent.first_child;
  while (child && (child->tag != tag || child->svg != parent.svg)) child = child->next;
  return child;
}

bool is_any(const Node& node, std::string_view tags) {
  return !node.svg && is_among(node.tag, tags);
}

const Node* common_ancestor(const Node* a, const Node* b) {
  if (!a || !b) return nullptr;
  climb_together(a, b);
  return a == b ? a : a->parent;
}

bool precedes(const Node& a, const Node& b) {
  const Node* left = &a;
  const Node* right = &b;
  climb_together(left, right);
  return left == right ? right != &b : sibling_precedes(*left, *right);
}

const Node* element_by_id(const Tree& tree, std::string_view id) {
  if (id.empty()) return nullptr;
  const Node* first = nullptr;
  tree.index.for_each("id", id, [&](const Node& each) {
    if (!first || precedes(each, *first)) first = &each;
  });
  return first;
}

std::vector<const Node*> referents(const Node& element, std::string_view attribute) {
  std::vector<const Node*> found;
  std::string_view ids = element.attribute(attribute).value_or("");
  for (auto id = take_word(ids); !id.empty(); id = take_word(ids)) {
    if (const Node* each = element_by_id(tree_of(element), id)) found.push_back(each);
  }
  return found;
}

const Node* labeled_control(const Node& label) {
  if (const auto id = label.attribute("for")) {
    const Node* control = element_by_id(tree_of(label), *id);
    return control && is_labelable(*control) ? control : nullptr;
  }
  for (const Node& each : Descendants(label)) {
    if (is_labelable(each)) return &each;
  }
  return nullptr;
}

std::vector<const Node*> label_elements(const Node& control) {
  std::vector<const Node*> labels;
  if (!is_labelable(control)) return labels;
  const auto consider = [&](const Node& each) {
    if (each.is("label") && labeled_control(each) == &control) labels.push_back(&each);
  };
  for (const Node* above = control.parent; above; above = above->parent) {
    if (!above->has("for")) consider(*above);
  }
  if (const auto id = control.attribute("id"))
    tree_of(control).index.for_each("for", *id, consider);
  sort_in_tree_order(labels);
  return labels;
}

const Node* form_owner(const Node& control) {
  const auto id = control.attribute("form");
  if (!id) return closest_tag(&control, "form");
  const Node* form = element_by_id(tree_of(control), *id);
  return form && form->is("form") ? form : nullptr;
}

std::vector<const Node*> controls_of(const Node& form) {
  std::vector<const Node*> controls;
  const auto consider = [&](const Node& each) {
    if (is_form_control(each) && form_owner(each) == &form) controls.push_back(&each);
  };
  for (const Node& each : Descendants(form)) consider(each);

  const std::size_t inside = controls.size();
  if (const auto id = form.attribute("id")) {
    tree_of(form).index.for_each("form", *id, [&](const Node& each) {
      if (!contains(form, each)) consider(each);
    });
  }
  if (controls.size() > inside) sort_in_tree_order(controls);
  return controls;
}

bool share_radio_group(const Node& a, const Node& b) {
  if (!is_input(a, "radio") || !is_input(b, "radio")) return false;
  const std::string_view name = a.attribute("name").value_or("");
  return !name.empty() && b.attribute("name") == name && form_owner(a) == form_owner(b);
}

void for_each_in_group(const Node& radio, FunctionRef<void(const Node&)> visit) {
  visit(radio);
  if (!is_input(radio, "radio") || !is_connected(radio)) return;
  tree_of(radio).index.for_each("name", radio.attribute("name").value_or(""),
                                [&](const Node& each) {
                                  if (&each != &radio && share_radio_group(radio, each))
                                    visit(each);
                                });
}

const Node* checked_in_group(const Node& radio) {
  const Node* found = nullptr;
  for_each_in_group(radio, [&](const Node& each) {
    if (!found && is_checked(each)) found = &each;
  });
  return found;
}

}  // namespace weft::document
