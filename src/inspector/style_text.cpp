#include "style_text.hpp"

#include <bit>
#include <utility>

#include <weft/base/format.hpp>

namespace weft::inspector {
namespace {

constexpr const char* property_names[] = {"more",
                                          "display",
                                          "position",
                                          "top",
                                          "right",
                                          "bottom",
                                          "left",
                                          "width",
                                          "height",
                                          "min-width",
                                          "min-height",
                                          "max-width",
                                          "max-height",
                                          "aspect-ratio",
                                          "box-sizing",
                                          "margin",
                                          "padding",
                                          "gap",
                                          "flex-direction",
                                          "flex-wrap",
                                          "flex-grow",
                                          "flex-shrink",
                                          "flex-basis",
                                          "align-items",
                                          "align-self",
                                          "justify-content",
                                          "grid-template-columns",
                                          "grid-template-rows",
                                          "grid-column",
                                          "grid-row",
                                          "overflow",
                                          "z-index",
                                          "background",
                                          "color",
                                          "opacity",
                                          "border-style",
                                          "border-width",
                                          "border-color",
                                          "border-radius",
                                          "box-shadow",
                                          "outline",
                                          "outline-offset",
                                          "font-family",
                                          "font-size",
                                          "font-weight",
                                          "font-style",
                                          "line-height",
                                          "text-align",
                                          "text-decoration",
                                          "text-overflow",
                                          "white-space",
                                          "overflow-wrap",
                                          "cursor",
                                          "pointer-events",
                                          "user-select",
                                          "appearance",
                                          "background-image",
                                          "translate",
                                          "scale",
                                          "rotate",
                                          "touch-action",
                                          "resize",
                                          "overflow-anchor",
                                          "caret-color",
                                          "color-scheme",
                                          "token"};
static_assert(std::size(property_names) == std::to_underlying(style::Property::token) + 1);

constexpr const char* keyword_names[] = {
    "auto",          "none",         "inherit",      "flex",     "grid",      "relative",
    "absolute",      "fixed",        "border-box",   "row",      "column",    "wrap",
    "nowrap",        "start",        "center",       "end",      "stretch",   "baseline",
    "space-between", "space-around", "space-evenly", "visible",  "hidden",    "solid",
    "sans",          "serif",        "monospace",    "italic",   "underline", "line-through",
    "ellipsis",      "anywhere",     "arrow",        "pointer",  "text",      "not-allowed",
    "span",          "pre-wrap",     "grab",         "grabbing", "move",      "crosshair",
    "col-resize",    "row-resize",   "wait",         "light",    "dark"};
static_assert(std::size(keyword_names) == std::to_underlying(style::Keyword::dark) + 1);

constexpr const char* state_names[] = {"",
                                       " when hovered",
                                       " when pressed",
                                       " when checked",
                                       " when current",
                                       " when focused",
                                       " when disabled"};
static_assert(std::size(state_names) == std::to_underlying(style::State::disabled) + 1);

constexpr const char* unit_names[] = {"", "px", "%", "em", "fr", "", "", "deg", ""};
static_assert(std::size(unit_names) == std::to_underlying(style::Unit::family) + 1);

std::string color_text(std::uint32_t rgba) {
  std::string text = "#";
  for (int shift = 28; shift >= ((rgba & 0xff) == 0xff ? 8 : 0); shift -= 4) {
    text += "0123456789abcdef"[rgba >> shift & 15];
  }
  return text;
}

std::string term_text(const style::Term& term, bool dark) {
  switch (term.unit) {
    case style::Unit::keyword: return keyword_names[term.value];
    case style::Unit::color: return color_text(dark ? term.dark : term.value);
    case style::Unit::family: return "an app's font,";
    default:
      return concat(std::bit_cast<float>(term.value), unit_names[std::to_underlying(term.unit)]);
  }
}

}  // namespace

void add_settings(std::vector<Setting>& settings, std::span<const style::Term> terms, bool dark) {
  for (const style::Term& term : terms) {
    if (term.property == style::Property::more) {
      settings.back().value += ' ' + term_text(term, dark);
      continue;
    }
    std::string name = property_names[std::to_underlying(term.property)];
    if (term.property == style::Property::token) name += concat(' ', term.token);
    name += state_names[std::to_underlying(term.state)];
    std::erase_if(settings, [&](const Setting& earlier) { return earlier.name == name; });
    settings.push_back({std::move(name), term_text(term, dark)});
  }
}

}  // namespace weft::inspector
