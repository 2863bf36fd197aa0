// The W3C's "Core Accessibility API Mappings", for ATK.

#include <cstring>

#include <weft/document/state.hpp>

#include "atk_peer.hpp"

namespace weft::desktop::gtk {
namespace {

using document::Trait;

struct RoleMapping {
  const char* aria;  ///< each with a space on either side
  AtkRole atk;
};

constexpr RoleMapping role_mappings[] = {
    {" text ", ATK_ROLE_STATIC},
    {" button ", ATK_ROLE_PUSH_BUTTON},
    {" cell gridcell ", ATK_ROLE_TABLE_CELL},
    {" row ", ATK_ROLE_TABLE_ROW},
    {" alert ", ATK_ROLE_NOTIFICATION},
    {" alertdialog ", ATK_ROLE_ALERT},
    {" application ", ATK_ROLE_EMBEDDED},
    {" article ", ATK_ROLE_ARTICLE},
    {" banner complementary contentinfo form main navigation region search ", ATK_ROLE_LANDMARK},
    {" blockquote ", ATK_ROLE_BLOCK_QUOTE},
    {" caption ", ATK_ROLE_CAPTION},
    {" checkbox ", ATK_ROLE_CHECK_BOX},
    {" columnheader ", ATK_ROLE_COLUMN_HEADER},
    {" combobox ", ATK_ROLE_COMBO_BOX},
    {" comment note ", ATK_ROLE_COMMENT},
    {" dialog ", ATK_ROLE_DIALOG},
    {" document graphics-document ", ATK_ROLE_DOCUMENT_FRAME},
    {" feed figure graphics-object group radiogroup rowgroup ", ATK_ROLE_PANEL},
    {" graphics-symbol img ", ATK_ROLE_IMAGE},
    {" grid table ", ATK_ROLE_TABLE},
    {" heading ", ATK_ROLE_HEADING},
    {" link ", ATK_ROLE_LINK},
    {" list ", ATK_ROLE_LIST},
    {" listbox ", ATK_ROLE_LIST_BOX},
    {" listitem option ", ATK_ROLE_LIST_ITEM},
    {" log ", ATK_ROLE_LOG},
    {" menu ", ATK_ROLE_MENU},
    {" menubar ", ATK_ROLE_MENU_BAR},
    {" menuitem ", ATK_ROLE_MENU_ITEM},
    {" menuitemcheckbox ", ATK_ROLE_CHECK_MENU_ITEM},
    {" menuitemradio ", ATK_ROLE_RADIO_MENU_ITEM},
    {" meter ", ATK_ROLE_LEVEL_BAR},
    {" paragraph ", ATK_ROLE_PARAGRAPH},
    {" progressbar ", ATK_ROLE_PROGRESS_BAR},
    {" radio ", ATK_ROLE_RADIO_BUTTON},
    {" rowheader ", ATK_ROLE_ROW_HEADER},
    {" scrollbar ", ATK_ROLE_SCROLL_BAR},
    {" searchbox textbox ", ATK_ROLE_ENTRY},
    {" separator ", ATK_ROLE_SEPARATOR},
    {" slider ", ATK_ROLE_SLIDER},
    {" spinbutton ", ATK_ROLE_SPIN_BUTTON},
    {" status ", ATK_ROLE_STATUSBAR},
    {" switch ", ATK_ROLE_TOGGLE_BUTTON},
    {" tab ", ATK_ROLE_PAGE_TAB},
    {" tablist ", ATK_ROLE_PAGE_TAB_LIST},
    {" tabpanel ", ATK_ROLE_SCROLL_PANE},
    {" timer ", ATK_ROLE_TIMER},
    {" toolbar ", ATK_ROLE_TOOL_BAR},
    {" tooltip ", ATK_ROLE_TOOL_TIP},
    {" tree ", ATK_ROLE_TREE},
    {" treegrid ", ATK_ROLE_TREE_TABLE},
    {" treeitem ", ATK_ROLE_TREE_ITEM},
};

/// In the order of `Trait`.
constexpr std::uint8_t trait_states[] = {
    ATK_STATE_ENABLED,         ATK_STATE_FOCUSABLE,
    ATK_STATE_FOCUSED,         ATK_STATE_EDITABLE,
    ATK_STATE_READ_ONLY,       ATK_STATE_SINGLE_LINE,
    ATK_STATE_MULTI_LINE,      ATK_STATE_REQUIRED,
    ATK_STATE_INVALID_ENTRY,   ATK_STATE_SUPPORTS_AUTOCOMPLETION,
    ATK_STATE_CHECKABLE,       ATK_STATE_CHECKED,
    ATK_STATE_INDETERMINATE,   ATK_STATE_PRESSED,
    ATK_STATE_SELECTABLE,      ATK_STATE_SELECTED,
    ATK_STATE_MULTISELECTABLE, ATK_STATE_EXPANDABLE,
    ATK_STATE_EXPANDED,        ATK_STATE_HAS_POPUP,
    ATK_STATE_ACTIVE,          ATK_STATE_BUSY,
    ATK_STATE_MODAL,           ATK_STATE_HORIZONTAL,
    ATK_STATE_VERTICAL,
};
static_assert(std::size(trait_states) == std::to_underlying(Trait::secret));

constexpr std::pair<const char*, AtkRelationType> relation_mappings[] = {
    {"aria-labelledby", ATK_RELATION_LABELLED_BY},
    {"aria-describedby", ATK_RELATION_DESCRIBED_BY},
    {"aria-controls", ATK_RELATION_CONTROLLER_FOR},
    {"aria-errormessage", ATK_RELATION_ERROR_MESSAGE},
    {"aria-details", ATK_RELATION_DETAILS},
};

/// The `label` whose text the object is, if any. One that wraps its control has no object itself.
const document::Node* label_of(const Accessible& object) {
  const document::Node* node = object.facts.role == "text" ? object.node : nullptr;
  if (node && !node->is("label")) node = node->parent;
  return node && node->is("label") ? node : nullptr;
}

}  // namespace

AtkRole atk_role_of(const Accessible& object) {
  const document::Facts& facts = object.facts;
  if (!object.parent) return ATK_ROLE_PANEL;
  if (facts.is(Trait::secret)) return ATK_ROLE_PASSWORD_TEXT;
  if (facts.is(Trait::toggles)) return ATK_ROLE_TOGGLE_BUTTON;
  if (label_of(object)) return ATK_ROLE_LABEL;
  const std::string word = ' ' + facts.role + ' ';
  for (const auto& [aria, atk] : role_mappings) {
    if (std::strstr(aria, word.c_str())) return atk;
  }
  return ATK_ROLE_SECTION;
}

std::uint64_t atk_states_of(const document::Facts& facts) {
  std::uint64_t states = 1ULL << ATK_STATE_VISIBLE | 1ULL << ATK_STATE_SHOWING;
  for (std::size_t trait = 0; trait < std::size(trait_states); ++trait) {
    states |= std::uint64_t{facts.is(Trait(trait))} << trait_states[trait];
  }
  if (facts.is(Trait::enabled)) states |= 1ULL << ATK_STATE_SENSITIVE;
  if (facts.is(Trait::single_line) || facts.is(Trait::multi_line)) {
    states |= 1ULL << ATK_STATE_SELECTABLE_TEXT;
  }
  return states;
}

AtkAttributeSet* atk_attributes_of(const Accessible& object) {
  AtkAttributeSet* set = nullptr;
  const auto add = [&](std::string_view name, std::string_view value) {
    if (value.empty()) return;
    AtkAttribute* attribute = g_new(AtkAttribute, 1);
    *attribute = {g_strndup(name.data(), name.size()),
                  g_utf8_make_valid(value.data(), value.size())};
    set = g_slist_prepend(set, attribute);
  };
  const document::Node& element = *object.node;
  if (object.facts.role != "text") add("xml-roles", object.facts.role);
  if (element.tag.size() == 2 && element.tag[0] == 'h') add("level", element.tag.substr(1));
  for (const auto& [name, value] : element.attributes()) {
    if (name == "id") add(name, value);
    if (name == "placeholder") add("placeholder-text", value);
    // Those that are no state, such as aria-posinset and aria-sort, go by their own names.
    if (name.starts_with("aria-") && name != "aria-live") add(name.substr(5), value);
  }
  add("live", liveness_of(element));
  const Accessible* region = &object;
  while (region && !region->facts.is(Trait::live)) region = region->parent;
  if (region && region->node) add("container-live", liveness_of(*region->node));
  return set;
}

void add_atk_relations(const Accessible& object, AtkRelationSet* relations) {
  const auto add = [&](AtkRelationType type, const document::Node* element) {
    // A plain box stands for the first object in it.
    for (const document::Node* each = element; each; each = next_in_order(*each, *element)) {
      const Accessible* other = object.tree.find(each);
      if (!other || other == &object) continue;
      return atk_relation_set_add_relation_by_type(relations, type, atk_of(*other));
    }
  };
  for (const auto& [attribute, type] : relation_mappings) {
    for (const document::Node* element : related_by(*object.node, attribute)) add(type, element);
  }
  if (const auto* label = label_of(object)) add(ATK_RELATION_LABEL_FOR, labeled_control(*label));
}

}  // namespace weft::desktop::gtk
