#include <weft/document/state.hpp>

#include "field.hpp"
#include "presence.hpp"
#include "relations.hpp"
#include "tree.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

std::optional<style::Keyword> keyword_of(const Node& node, style::Property property) {
  std::optional<style::Keyword> keyword;
  for (const auto terms : {node.static_style(), node.reactive_style()}) {
    for (const style::Term& term : terms) {
      if (term.property == property && term.state == style::State::always) {
        keyword = static_cast<style::Keyword>(term.value);
      }
    }
  }
  return keyword;
}

bool is_folded_away(const Node& node) {
  const Node* parent = node.parent;
  return parent && parent->is("details") && !parent->has("open") && !is_disclosure(node);
}

/// Whether neither eye nor keyboard can reach the node and all beneath it.
bool is_out_of_reach(const Node& node) {
  if (is_folded_away(node)) return true;
  if (node.is_text()) return false;
  if (display_of(node) == style::Keyword::none) return true;
  if (node.svg) return is_among(node.tag, "defs desc metadata script style symbol title");
  return node.has("hidden") || node.has("inert") || (node.is("dialog") && !node.has("open")) ||
         is_input(node, "hidden") || is_any(node, "datalist noscript script style template");
}

/// A disabled fieldset spares what is in its first legend.
bool is_in_disabled_fieldset(const Node& node) {
  return closest(&node, [](const Node& each) {
           const Node* parent = each.parent;
           return parent && parent->is("fieldset") && parent->has("disabled") &&
                  !(each.is("legend") && child_with_tag(*parent, "legend") == &each);
         }) != nullptr;
}

}  // namespace

std::optional<style::Keyword> display_of(const Node& node) {
  return keyword_of(node, style::Property::display);
}

bool lets_pointer_through(const Node& node) {
  for (const Node* each = &node; each; each = each->parent) {
    if (each->is_text()) continue;
    const auto keyword = keyword_of(*each, style::Property::pointer_events);
    if (keyword && keyword != style::Keyword::inherit) return keyword == style::Keyword::none;
  }
  return false;
}

bool hides_subtree(const Node& node) {
  return is_out_of_reach(node) || node.attribute("aria-hidden") == "true";
}

bool is_natively_disabled(const Node& node) {
  if (is_any(node, "option optgroup")) {
    const Node* parent = node.parent;
    return node.has("disabled") || (parent && parent->is("optgroup") && parent->has("disabled"));
  }
  return is_any(node, "button fieldset input select textarea") &&
         (node.has("disabled") || is_in_disabled_fieldset(node));
}

bool is_disclosure(const Node& node) {
  return node.is("summary") && node.parent && node.parent->is("details") &&
         child_with_tag(*node.parent, "summary") == &node;
}

bool is_link(const Node& node) { return (node.tag == "a" || node.is("area")) && node.has("href"); }

std::optional<int> tab_index(const Node& node) {
  if (const auto written = node.attribute("tabindex").and_then(parse_integer)) return written;
  const bool editable = node.attribute("contenteditable").value_or("false") != "false";
  if (node.field || node.is("button") || is_link(node) || is_disclosure(node) || editable) return 0;
  return std::nullopt;
}

bool is_in_reach(const Node& node) { return !closest(&node, is_out_of_reach); }

bool is_hidden(const Node& node) { return closest(&node, hides_subtree) != nullptr; }

bool is_disabled(const Node& node) {
  // What is inside a disabled control is as dead as it is. A fieldset's other content is not.
  const Node* control =
      closest(&node, [](const Node& each) { return each.field || each.is("button"); });
  const auto says_disabled = [](const Node& each) {
    return each.attribute("aria-disabled") == "true";
  };
  return is_natively_disabled(node) || (control && is_natively_disabled(*control)) ||
         closest(&node, says_disabled) != nullptr;
}

bool is_behind_modal(const Node& node) {
  if (tree_of(node).layers.has_trap()) return is_shut_out(node);
  const Node* modal = nullptr;
  tree_of(node).index.for_each("aria-modal", "true", [&](const Node& each) {
    if (!is_hidden(each) && (!modal || precedes(*modal, each))) modal = &each;
  });
  return modal && !contains(*modal, node);
}

bool is_made_for_focus(const Node& node) {
  return tab_index(node) && (node.is("fieldset") || !is_natively_disabled(node));
}

bool is_focusable(const Node& node) {
  return is_made_for_focus(node) && is_in_reach(node) && is_connected(node) && !is_shut_out(node);
}

bool is_field(const Node& node) { return node.field != nullptr; }

bool is_text_field(const Node& node) {
  return node.is("textarea") || is_input(node, "text number email password search tel url");
}

bool is_checkable(const Node& node) {
  return is_input(node, "checkbox radio") || node.has("aria-checked");
}

bool is_checked(const Node& node) {
  if (is_input(node, "checkbox radio")) return node.field->checked.value_or(node.has("checked"));
  return node.attribute("aria-checked") == "true";
}

Selection selection_of(const Node& node) {
  if (!is_text_field(node)) return {};
  // The markup of a field that is not dirty may have become shorter.
  std::string scratch;
  return editing::within(shown_text(node, scratch), node.field->buffer.selection());
}

Selection composition_of(const Node& field) {
  if (!field.field) return {};
  const auto [begin, end] = field.field->buffer.composition();
  return {.anchor = begin, .caret = end};
}

}  // namespace weft::document
