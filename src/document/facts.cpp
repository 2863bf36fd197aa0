#include <weft/document/facts.hpp>

#include <algorithm>

#include <weft/base/utf8.hpp>
#include <weft/document/accessibility.hpp>

#include "presence.hpp"
#include "relations.hpp"
#include "role.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

/// These only mark up text.
bool is_phrasing(std::string_view role) {
  return role.empty() || is_among(role, "code emphasis generic none rowgroup strong");
}

bool has_own_text(const Node& element) {
  for (const Node* child = element.first_child; child; child = child->next) {
    if (!is_blank(child->text)) return true;
  }
  return false;
}

/// A trait that an attribute gives: with any value but "false", or else with this one.
struct AttributeTrait {
  const char* attribute;
  Trait trait;
  char initial = 0;  ///< of the value, which is enough to tell ARIA's apart
};

constexpr AttributeTrait attribute_traits[] = {
    {"aria-autocomplete", Trait::completes, 'l'},
    {"aria-autocomplete", Trait::completes, 'b'},
    {"aria-busy", Trait::busy},
    {"aria-checked", Trait::mixed, 'm'},
    {"aria-current", Trait::current},
    {"aria-expanded", Trait::expanded},
    {"aria-haspopup", Trait::has_popup},
    {"aria-invalid", Trait::invalid},
    {"aria-modal", Trait::modal},
    {"aria-multiselectable", Trait::multiselectable},
    {"aria-orientation", Trait::horizontal, 'h'},
    {"aria-orientation", Trait::vertical, 'v'},
    {"aria-pressed", Trait::mixed, 'm'},
    {"aria-pressed", Trait::pressed, 't'},
    {"aria-readonly", Trait::read_only},
    {"aria-required", Trait::required},
    {"aria-selected", Trait::selected},
    {"readonly", Trait::read_only},
    {"required", Trait::required},
};

std::uint32_t traits_of(const Node& element, std::string_view role) {
  using enum Trait;
  std::uint32_t traits = 0;
  const auto add = [&](Trait trait, bool holds) { traits |= holds ? bit(trait) : 0; };
  for (const auto& [attribute, trait, initial] : attribute_traits) {
    const std::string_view value = element.attribute(attribute).value_or("false");
    add(trait, initial ? value.starts_with(initial) : value != "false");
  }
  if (!element.has("aria-orientation")) {
    add(horizontal, is_among(role, "menubar separator slider tablist toolbar"));
    add(vertical, is_among(role, "listbox menu scrollbar tree"));
  }
  const bool typed = is_text_field(element);
  add(enabled, !is_disabled(element));
  add(focusable, is_made_for_focus(element));
  add(editable, typed && (traits & bit(read_only)) == 0);
  add(element.is("textarea") ? multi_line : single_line, typed);
  add(secret, input_type(element) == "password");
  add(checkable, is_checkable(element));
  add(checked, is_checked(element));
  add(selectable, element.has("aria-selected") || is_among(role, "option tab"));
  add(expandable, element.has("aria-expanded"));
  add(has_popup, role == "combobox");
  add(toggles, element.has("aria-pressed"));
  add(ranged, element.has("aria-valuenow") || is_among(role, "slider spinbutton"));
  add(pressable, (traits & bit(ranged)) == 0 &&
                     (element.listens_to("click") ||
                      is_among(role,
                               "button checkbox link menuitem menuitemcheckbox menuitemradio "
                               "option radio switch tab treeitem")));
  add(live, !liveness_of(element).empty());
  add(named_by_content, is_named_by_content(element));
  return traits;
}

double number_in(const Node& element, const char* aria, const char* native, double otherwise) {
  const auto written = element.has(aria) ? element.attribute(aria) : element.attribute(native);
  return written.and_then(parse_number).value_or(otherwise);
}

void read_range(const Node& element, Facts& facts) {
  const double limit = facts.role == "spinbutton" ? 1e308 : 0;
  facts.least = number_in(element, "aria-valuemin", "min", 0 - limit);
  facts.most = number_in(element, "aria-valuemax", "max", std::max(limit, 100.0));
  facts.value = number_in(element, "aria-valuenow", "", parse_number(facts.text).value_or(0));
  facts.value_text = element.attribute("aria-valuetext").value_or("");
}

void read_field(const Node& field, Facts& facts) {
  std::string scratch;
  const std::string_view text = shown_text(field, scratch);
  const auto [anchor, caret] = selection_of(field);
  facts.anchor = character_count(text.substr(0, anchor));
  facts.caret = character_count(text.substr(0, caret));
  if (!facts.is(Trait::secret)) {
    facts.text = text;
    return;
  }
  for (std::size_t left = character_count(text); left > 0; --left) facts.text += "\u2022";
}

void mend(std::string& text) {
  if (!is_utf8(text)) text = with_replacement_characters(text);
  std::ranges::replace(text, '\0', ' ');
}

}  // namespace

bool is_unexposed_subtree(const Node& element) {
  // The dialog around a further window's root stands in for a window manager on other hosts.
  const Node* child = element.attribute("role") == "dialog" ? element.first_child : nullptr;
  while (child && !child->has("data-weft-window")) child = child->next;
  return child != nullptr || hides_subtree(element);
}

bool is_exposed(const Node& element, bool spoken_for) {
  const auto is_aria = [](const Attribute& each) {
    return each.name.starts_with("aria-") && each.name != "aria-hidden";
  };
  return !is_phrasing(role_of(element)) || tab_index(element) ||
         std::ranges::any_of(element.attributes(), is_aria) ||
         (!spoken_for && has_own_text(element));
}

Facts facts_of(const Node& element) {
  Facts facts;
  const std::string_view role = role_of(element);
  facts.role = role;
  facts.traits = traits_of(element, role);
  facts.name = accessible_name(element);
  for (const Node* each : referents(element, "aria-describedby")) {
    facts.description += spoken_text(*each) + ' ';
  }
  facts.description += element.attribute("aria-description").value_or("");
  facts.description = fold_space(facts.description);

  const bool holds_text = has_own_text(element) || is_among(role, "combobox heading paragraph");
  if (is_text_field(element)) {
    read_field(element, facts);
  } else if (holds_text) {
    facts.text = spoken_text(element);
    if (is_phrasing(role)) facts.role = "text";
    if (facts.name.empty() && is_among(facts.role, "alert status text")) facts.name = facts.text;
  }
  if (holds_text || facts.is(Trait::named_by_content) || role == "img") {
    facts.traits |= bit(Trait::speaks_for_content);
  }
  if (facts.is(Trait::ranged)) read_range(element, facts);
  for (std::string* each : {&facts.name, &facts.description, &facts.text, &facts.value_text}) {
    mend(*each);
  }
  return facts;
}

std::string spoken_text(const Node& element) {
  std::string text;
  for (const Node* node = element.first_child; node;) {
    if (is_block(*node) || (node->previous && is_block(*node->previous))) text += ' ';
    text += node->text;
    const bool silent = node->field || hides_subtree(*node);
    node = silent ? next_after(*node, element) : next_in_order(*node, element);
  }
  mend(text);
  return fold_space(text);
}

std::vector<const Node*> related_by(const Node& element, std::string_view attribute) {
  std::vector<const Node*> related = referents(element, attribute);
  if (attribute == "aria-labelledby") {
    for (const Node* label : label_elements(element)) related.push_back(label);
  }
  return related;
}

std::string_view liveness_of(const Node& element) {
  if (const auto written = element.attribute("aria-live")) return written == "off" ? "" : *written;
  const std::string_view role = element.attribute("role").value_or("");
  if (role == "alert") return "assertive";
  return is_among(role, "log status") ? "polite" : "";
}

}  // namespace weft::document
