#include "role.hpp"

#include <weft/document/accessibility.hpp>

#include "field.hpp"
#include "presence.hpp"
#include "relations.hpp"
#include "words.hpp"

// HTML-AAM's mappings. Where Chromium departs from them, this follows Chromium.
namespace weft::document {
namespace {

constexpr std::string_view aria_roles =
    "alert alertdialog application article banner blockquote button caption cell checkbox code "
    "columnheader combobox comment complementary contentinfo definition deletion dialog document "
    "emphasis feed figure form generic graphics-document graphics-object graphics-symbol grid "
    "gridcell group heading img insertion link list listbox listitem log main mark marquee math "
    "menu menubar menuitem menuitemcheckbox menuitemradio meter navigation none note option "
    "paragraph progressbar radio radiogroup region row rowgroup rowheader scrollbar search "
    "searchbox sectionfooter sectionheader separator slider spinbutton status strong subscript "
    "suggestion superscript switch tab table tablist tabpanel term textbox time timer toolbar "
    "tooltip tree treegrid treeitem";

constexpr std::string_view roles_named_by_content =
    "button cell checkbox columnheader gridcell heading link menuitem menuitemcheckbox "
    "menuitemradio option radio rowheader switch tab term tooltip treeitem";

struct Mapping {
  std::string_view role;
  std::string_view names;
};

constexpr Mapping tag_roles[] = {
    {"generic", "div span a b bdi bdo body data i pre q samp small u"},
    {"article", "article"},
    {"blockquote", "blockquote"},
    {"button", "button"},
    {"caption", "caption"},
    {"code", "code"},
    {"definition", "dd"},
    {"deletion", "del s"},
    {"dialog", "dialog"},
    {"emphasis", "em"},
    {"figure", "figure"},
    {"form", "form"},
    {"group", "address details fieldset hgroup optgroup"},
    {"heading", "h1 h2 h3 h4 h5 h6"},
    {"insertion", "ins"},
    {"list", "menu ol ul"},
    {"listbox", "datalist"},
    {"main", "main"},
    {"mark", "mark"},
    {"meter", "meter"},
    {"navigation", "nav"},
    {"option", "option"},
    {"paragraph", "p"},
    {"progressbar", "progress"},
    {"search", "search"},
    {"separator", "hr"},
    {"status", "output"},
    {"strong", "strong"},
    {"subscript", "sub"},
    {"superscript", "sup"},
    {"table", "table"},
    {"term", "dfn dt"},
    {"textbox", "textarea"},
    {"time", "time"},
};

constexpr Mapping input_roles[] = {
    {"button", "button file image reset submit"},
    {"checkbox", "checkbox"},
    {"radio", "radio"},
    {"searchbox", "search"},
    {"slider", "range"},
    {"spinbutton", "number"},
    {"textbox", "email password tel text url"},
};

std::string_view look_up(std::span<const Mapping> mappings, std::string_view name) {
  for (const Mapping& mapping : mappings) {
    if (is_among(name, mapping.names)) return mapping.role;
  }
  return {};
}

bool has_author_name(const Node& element) {
  return has_aria_name(element) || !is_blank(element.attribute("title").value_or(""));
}

/// An element that can be focused or is described cannot be only presentational.
bool must_be_exposed(const Node& element) {
  return is_made_for_focus(element) || element.has("aria-label") ||
         element.has("aria-labelledby") || element.has("aria-describedby") ||
         element.has("aria-live");
}

/// The first role in the attribute that applies.
std::string_view explicit_role(const Node& element) {
  std::string_view written = element.attribute("role").value_or("");
  for (auto role = take_word(written); !role.empty(); role = take_word(written)) {
    if (role == "presentation" || role == "none") return must_be_exposed(element) ? "" : "none";
    if (role == "image") return "img";
    if (role == "region" && !has_author_name(element)) continue;
    if (is_among(role, aria_roles)) return role;
  }
  return {};
}

std::string_view input_role(const Node& input) {
  const std::string_view role = look_up(input_roles, input_type(input));
  const auto lists = referents(input, "list");
  const bool suggests = is_text_field(input) && !lists.empty() && lists.front()->is("datalist");
  return suggests ? "combobox" : role;
}

std::string_view header_cell_role(const Node& cell) {
  const std::string_view scope = cell.attribute("scope").value_or("");
  if (is_among(scope, "col colgroup")) return "columnheader";
  if (is_among(scope, "row rowgroup")) return "rowheader";
  return cell.parent && child_with_tag(*cell.parent, "td") ? "rowheader" : "columnheader";
}

std::string_view table_part_role(const Node& part) {
  const Node* table = closest_tag(&part, "table");
  const std::string_view table_role = table ? explicit_role(*table) : "";
  if (table_role == "none") return "none";
  if (part.is("th")) return header_cell_role(part);
  if (part.is("td")) return is_among(table_role, "grid treegrid") ? "gridcell" : "cell";
  return part.is("tr") ? "row" : "rowgroup";
}

bool is_in_section(const Node& element) {
  return closest(element.parent, [](const Node& each) {
           return each.has("role")
                      ? is_among(explicit_role(each), "article complementary navigation region")
                      : is_any(each, "article aside nav section");
         }) != nullptr;
}

/// A header, footer or aside is a landmark only where it belongs to the whole page.
std::string_view sectioning_role(const Node& element) {
  if (element.is("section")) return has_author_name(element) ? "region" : "generic";
  if (element.is("aside")) {
    return is_in_section(element) && !has_author_name(element) ? "generic" : "complementary";
  }
  const auto is_main = [](const Node& each) {
    return each.has("role") ? explicit_role(each) == "main" : each.is("main");
  };
  const bool scoped = is_in_section(element) || closest(element.parent, is_main);
  if (element.is("header")) return scoped ? "sectionheader" : "banner";
  return scoped ? "sectionfooter" : "contentinfo";
}

std::string_view svg_role(const Node& element) {
  if (!has_aria_name(element) && !child_with_tag(element, "title")) return {};
  if (element.tag == "svg") return "img";
  return element.tag == "g" ? "group" : "graphics-symbol";
}

std::string_view implicit_role(const Node& element) {
  if (is_link(element)) return "link";
  if (element.svg) return svg_role(element);
  if (element.is("input")) return input_role(element);
  if (element.is("select")) {
    const bool open =
        element.has("multiple") || element.attribute("size").and_then(parse_integer) > 1;
    return open ? "listbox" : "combobox";
  }
  if (element.is("img")) {
    const bool decorative = element.attribute("alt") == "" && !has_author_name(element);
    return decorative && !must_be_exposed(element) ? "none" : "img";
  }
  if (element.is("li")) {
    return element.parent && explicit_role(*element.parent) == "none" ? "none" : "listitem";
  }
  if (is_any(element, "tbody td tfoot th thead tr")) return table_part_role(element);
  if (is_any(element, "aside footer header section")) return sectioning_role(element);
  return look_up(tag_roles, element.tag);
}

}  // namespace

std::string_view role_of(const Node& node) {
  if (node.is_text()) return {};
  const std::string_view role = explicit_role(node);
  return role.empty() ? implicit_role(node) : role;
}

bool has_aria_name(const Node& element) {
  return !is_blank(element.attribute("aria-label").value_or("")) ||
         !referents(element, "aria-labelledby").empty();
}

bool is_named_by_content(const Node& element) {
  const std::string_view role = role_of(element);
  if (role != "row") return is_among(role, roles_named_by_content) || is_disclosure(element);
  return closest(&element, [](const Node& each) {
           return is_among(explicit_role(each), "grid treegrid");
         }) != nullptr;
}

}  // namespace weft::document
