#include "defaults.hpp"

#include <algorithm>
#include <string_view>

#include <weft/document/state.hpp>
#include <weft/style/style.hpp>

// The figures are those of the HTML standard's "Rendering" section, and Chromium's for controls.
namespace weft::screen {
namespace {

constexpr Color control_edge = light_dark(rgb(0x767676), rgb(0x858585));
constexpr Color field_face = light_dark(rgb(0xffffff), rgb(0x3b3b3b));

constexpr Style control(int border) {
  Style style = Style().font(Font::sans).font_size(40.0 / 3).font_weight(400).line_height(0);
  constexpr style::Term upright[] = {{.property = style::Property::font_style}};
  return style.with(upright)
      .color(plain_text_color)
      .text_align(TextAlign::start)
      .cursor(Cursor::arrow)
      .border(border, control_edge)
      .background(field_face);
}

template <double size, double margin>
constexpr auto heading_terms = constant_style(
    [] { return Style().font_size(em(size)).font_weight(700).margin(em(margin), 0); });

constexpr auto paragraph_terms = constant_style([] { return Style().margin(em(1), 0); });
constexpr auto list_terms =
    constant_style([] { return Style().margin(em(1), 0).padding(0, 0, 0, 40); });
constexpr auto strong_terms = constant_style([] { return Style().font_weight(700); });
constexpr auto emphasis_terms = constant_style([] { return Style().italic(); });
constexpr auto code_terms = constant_style([] { return Style().font(Font::monospace); });
constexpr auto label_terms = constant_style([] { return Style().cursor(Cursor::arrow); });
constexpr auto link_terms = constant_style([] {
  return Style()
      .color(light_dark(rgb(0x0000ee), rgb(0x9e9eff)))
      .decoration(Decoration::underline)
      .cursor(Cursor::pointer);
});
constexpr auto button_terms = constant_style([] {
  return control(2)
      .border_box()
      .padding(1, 6)
      .text_align(TextAlign::center)
      .background(light_dark(rgb(0xefefef), rgb(0x6b6b6b)));
});
constexpr auto toggle_terms = constant_style([] {
  return control(1)
      .border_box()
      .width(13)
      .height(13)
      .margin(3, 3, 3, 4)
      .when_checked(Style().background(rgb(0x0075ff)));
});
constexpr auto line_field_terms =
    constant_style([] { return control(2).padding(1, 2).cursor(Cursor::text); });
constexpr auto area_field_terms = constant_style([] {
  return control(1)
      .font(Font::monospace)
      .padding(2)
      .overflow(Overflow::scroll)
      .cursor(Cursor::text);
});
constexpr auto hidden_terms = constant_style([] { return Style().display(Display::none); });
constexpr auto focus_ring_terms = constant_style([] {
  return Style().when_focused(Style().outline(2, light_dark(rgb(0x101010), rgb(0xffffff))));
});

struct TagDefaults {
  std::string_view tag;
  Defaults defaults;
};

// The commonest come first.
constexpr TagDefaults tag_defaults[] = {
    {"div", {}},
    {"p", {paragraph_terms}},
    {"span", {.is_inline = true}},
    {"button", {button_terms, true, Substance::button}},
    {"label", {label_terms, true}},
    {"svg", {{}, true, Substance::drawing}},
    {"img", {{}, true, Substance::image}},
    {"textarea", {area_field_terms, true, Substance::area_field}},
    {"strong", {strong_terms, true}},
    {"em", {emphasis_terms, true}},
    {"code", {code_terms, true}},
    {"ul", {list_terms}},
    {"ol", {list_terms}},
    {"h1", {heading_terms<2.0, 0.67>}},
    {"h2", {heading_terms<1.5, 0.83>}},
    {"h3", {heading_terms<1.17, 1.0>}},
    {"h4", {heading_terms<1.0, 1.33>}},
    {"h5", {heading_terms<0.83, 1.67>}},
    {"h6", {heading_terms<0.67, 2.33>}},
};

Defaults input_defaults(const document::Node& input) {
  if (document::input_type(input) == "hidden") return {hidden_terms};
  if (is_text_field(input)) return {line_field_terms, true, Substance::line_field};
  return {toggle_terms, true, Substance::toggle};
}

}  // namespace

Defaults defaults_of(const document::Node& element) {
  if (element.tag == "input") return input_defaults(element);
  if (element.tag == "a") {
    return element.has("href") ? Defaults{link_terms, true} : Defaults{.is_inline = true};
  }
  const auto* found = std::ranges::find(tag_defaults, element.tag, &TagDefaults::tag);
  return found == std::end(tag_defaults) ? Defaults() : found->defaults;
}

std::span<const style::Term> default_focus_ring() { return focus_ring_terms; }

}  // namespace weft::screen
