#include <unordered_set>
#include <utility>
#include <vector>

#include <weft/base/restore.hpp>
#include <weft/document/accessibility.hpp>

#include "field.hpp"
#include "presence.hpp"
#include "relations.hpp"
#include "role.hpp"
#include "words.hpp"

// The W3C's "Accessible Name and Description Computation", as Chromium applies it.
namespace weft::document {
namespace {

constexpr std::string_view block_tags =
    "address article aside blockquote br button caption dd details dialog div dl dt fieldset "
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol option p "
    "pre section summary table td th tr ul";

/// What is in one of these is no part of the name of an element around it.
constexpr std::string_view container_roles =
    "alert alertdialog application article banner blockquote comment complementary contentinfo "
    "dialog document feed figure form grid group img listbox log main marquee menu menubar "
    "navigation note radiogroup search sectionfooter sectionheader separator status suggestion "
    "tablist tabpanel timer toolbar tree treegrid";

/// ARIA prohibits naming these, so a `title` only describes them.
constexpr std::string_view nameless_roles =
    "caption code definition deletion emphasis generic insertion mark none paragraph strong "
    "subscript suggestion superscript time";

/// Labels that hold controls with labels of their own are followed only this far.
constexpr int nesting_limit = 32;

bool lays_out_children(const Node& node) {
  const auto display = display_of(node);
  return display == style::Keyword::flex || display == style::Keyword::grid;
}

std::string attribute_text(const Node& element, std::string_view name) {
  return fold_space(element.attribute(name).value_or(""));
}

std::string visible_text(const Node& element) {
  std::string text;
  for (const Node& each : Descendants(element)) {
    if (each.is_text() && !is_hidden(each)) text += each.text;
  }
  return fold_space(text);
}

/// A control inside another element's label stands for its value.
std::string embedded_value(const Node& element) {
  if (element.is("select")) {
    const Node* option = selected_option(element);
    return option ? option_label(*option) : "";
  }
  if (is_among(role_of(element), "meter progressbar scrollbar slider spinbutton")) {
    for (const std::string_view name : {"aria-valuetext", "aria-valuenow"}) {
      if (element.has(name)) return attribute_text(element, name);
    }
    return value_of(element);
  }
  return is_text_field(element) && !is_input(element, "password") ? value_of(element) : "";
}

std::string input_button_text(const Node& input) {
  if (is_input(input, "image") && input.has("alt")) return attribute_text(input, "alt");
  if (is_input(input, "file")) return "Choose File";
  if (input.has("value") || input.field->dirty) return value_of(input);
  if (is_input(input, "button")) return "";
  return is_input(input, "reset") ? "Reset" : "Submit";
}

/// One element's name. No element lends its text twice, which also ends every cycle.
class Naming {
 public:
  explicit Naming(const Node& subject) : subject_(subject), visited_{&subject} {}

  std::string name() {
    std::string text = given_name(subject_);
    if (is_blank(text) && is_named_by_content(subject_)) text = content(subject_);
    if (is_blank(text)) text = last_resort(subject_);
    return fold_space(text);
  }

  std::string from_references(const Node& element) {
    std::string text;
    if (in_reference_) return text;
    const detail::Restore following(in_reference_, true);
    // A referent gives all its text, even what has been lent, or is that of the element itself.
    std::unordered_set<const Node*> lent = std::exchange(visited_, {});
    for (const Node* referent : referents(element, "aria-labelledby")) {
      // An element that is hidden can still be named, and then so can all that is in it.
      const detail::Restore seeing(sees_hidden_, is_hidden(*referent));
      visited_.insert(referent);
      std::string part = stand_in(*referent);
      if (is_blank(part)) part = content(*referent);
      if (is_blank(part)) part = attribute_text(*referent, "title");
      text += part + ' ';
    }
    visited_.merge(lent);
    return text;
  }

  /// The text of a `label`, `legend` or `caption`.
  std::string from_label(const Node* label) {
    if (!label || (!sees_hidden_ && is_hidden(*label)) || !visited_.insert(label).second) return "";
    std::string text = given_name(*label);
    if (is_blank(text)) text = content(*label);
    return is_blank(text) ? attribute_text(*label, "title") : text;
  }

 private:
  /// The name that attributes or other elements give it.
  std::string given_name(const Node& element) {
    if (nesting_ == nesting_limit) return "";
    const detail::Restore nested(nesting_, nesting_ + 1);
    std::string text = from_references(element);
    if (is_blank(text)) text = attribute_text(element, "aria-label");
    if (!is_blank(text)) return text;
    for (const Node* label : label_elements(element)) text += from_label(label) + ' ';
    return is_blank(text) ? native_name(element) : text;
  }

  std::string native_name(const Node& element) {
    if (element.svg) {
      const Node* title = child_with_tag(element, "title");
      return title ? text_content(*title) : "";
    }
    if (is_input(element, "button file image reset submit")) return input_button_text(element);
    if (is_any(element, "area img")) return attribute_text(element, "alt");
    if (is_any(element, "optgroup option")) return attribute_text(element, "label");
    if (role_of(element) == "none") return "";
    if (element.is("fieldset")) return from_label(child_with_tag(element, "legend"));
    if (element.is("table")) return from_label(child_with_tag(element, "caption"));
    return "";
  }

  static std::string last_resort(const Node& element) {
    const std::string_view role = role_of(element);
    if (is_among(role, nameless_roles) && !tab_index(element)) return "";
    std::string text = attribute_text(element, "title");
    if (!text.empty() && element.attribute("title") == visible_text(element)) text.clear();
    if (!text.empty() || !label_elements(element).empty()) return text;
    if (is_text_field(element)) text = attribute_text(element, "placeholder");
    if (text.empty() && role == "textbox") text = attribute_text(element, "aria-placeholder");
    return text;
  }

  bool keeps_content(const Node& element) const {
    const bool plain_footer = element.is("footer") && !element.has("role");
    return !in_reference_ && !plain_footer && is_among(role_of(element), container_roles);
  }

  /// What stands for an element in another's name, in place of its content.
  std::string stand_in(const Node& element) {
    std::string text = &element == &subject_ ? "" : embedded_value(element);
    if (is_blank(text)) text = given_name(element);
    if (is_blank(text) && (!element.first_child || keeps_content(element))) {
      text = last_resort(element);
    }
    return text;
  }

  /// Adds the node's share of a name, and says whether its children have one too.
  bool enter(const Node& node, std::string& text) {
    if (!sees_hidden_ && hides_subtree(node)) return false;
    text += node.text;
    if (node.is_text() || !visited_.insert(&node).second) return false;
    if (const std::string own = stand_in(node); !is_blank(own)) {
      text += ' ' + own + ' ';
      return false;
    }
    if (is_block(node)) text += ' ';
    return !node.field && !keeps_content(node);
  }

  /// A loop, since a tree may be deeper than the stack.
  std::string content(const Node& element) {
    std::string text;
    std::vector<std::size_t> starts;  // of the text of each element that it is inside
    for (const Node* node = element.first_child; node;) {
      if (enter(*node, text) && node->first_child) {
        starts.push_back(text.size());
        node = node->first_child;
        continue;
      }
      while (!node->next && node->parent != &element) {
        node = node->parent;
        if (is_blank(std::string_view(text).substr(starts.back()))) text += last_resort(*node);
        starts.pop_back();
        if (is_block(*node)) text += ' ';
      }
      node = node->next;
    }
    return text;
  }

  const Node& subject_;
  std::unordered_set<const Node*> visited_;
  int nesting_ = 0;
  bool in_reference_ = false;
  bool sees_hidden_ = false;
};

}  // namespace

bool is_block(const Node& node) {
  return !node.is_text() && (is_any(node, block_tags) || lays_out_children(node) ||
                             (node.parent && lays_out_children(*node.parent)));
}

std::string accessible_name(const Node& node) { return Naming(node).name(); }

std::vector<std::string> labels_of(const Node& node) {
  std::vector<std::string> labels;
  const auto add = [&](std::string_view text) {
    if (!is_blank(text)) labels.push_back(fold_space(text));
  };
  if (node.has("aria-labelledby")) add(Naming(node).from_references(node));
  add(node.attribute("aria-label").value_or(""));
  for (const Node* label : label_elements(node)) add(Naming(node).from_label(label));
  return labels;
}

}  // namespace weft::document
