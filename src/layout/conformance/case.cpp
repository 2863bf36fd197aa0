#include "case.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <deque>
#include <string>

#include <weft/base/parse_number.hpp>
#include <weft/base/utf8.hpp>
#include <weft/layout/box.hpp>

#include "attributes.hpp"

namespace weft::layout::conformance {
namespace {

/// Text whose letters are squares, and whose lines break only at zero-width spaces.
class SquareText final : public Content {
 public:
  explicit SquareText(std::string_view text) {
    constexpr std::string_view zero_width_space = "\u200B";
    while (!text.empty()) {
      const std::string_view word = text.substr(0, text.find(zero_width_space));
      const auto letters = character_count(std::string_view(word));
      words_.push_back(side * static_cast<double>(letters));
      text.remove_prefix(std::min(text.size(), word.size() + zero_width_space.size()));
    }
  }

  double min_content_width() override { return words_.empty() ? 0 : std::ranges::max(words_); }
  double max_content_width() override { return std::ranges::fold_left(words_, 0.0, std::plus{}); }

  Extent extent_at(double width) override {
    double height = 0;
    double line = 0;
    for (const double word : words_) {
      const bool starts_line = height == 0 || (word > 0 && line + word > width);
      if (starts_line) height += side;
      line = starts_line ? word : line + word;
    }
    return {.height = height, .baseline = ascent};
  }

 private:
  static constexpr double side = 10;
  static constexpr double ascent = 8;  // that of Ahem, the font that Chrome measured

  std::vector<double> words_;
};

std::vector<pugi::xml_node> elements_in(pugi::xml_node parent) {
  std::vector<pugi::xml_node> elements;
  for (const pugi::xml_node child : parent) {
    if (child.type() == pugi::node_element) elements.push_back(child);
  }
  return elements;
}

pugi::xml_node only_element_in(pugi::xml_node test, const char* name) {
  const auto elements = elements_in(test.child(name));
  if (elements.size() != 1) throw Miss(std::string("<") + name + "> must hold one element");
  return elements.front();
}

Style style_of(pugi::xml_node element) {
  Style style{.display = Display::flex, .position = Position::relative, .border_box = true};
  for (const pugi::xml_attribute attribute : element.attributes()) {
    try {
      set_property(style, attribute.name(), attribute.value());
    } catch (const Miss& miss) {
      throw Miss(std::string(attribute.name()) + ": " + miss.what());
    }
  }
  return style;
}

double viewport_side(pugi::xml_node test, const char* name) {
  const Length side = parse_length(test.child("viewport").attribute(name).as_string("max-content"));
  if (side.unit == Length::Unit::max_content) return unlimited;
  if (side.unit != Length::Unit::px) throw Miss(std::string("unknown viewport ") + name);
  return side.amount;
}

std::string describe(const geometry::Rect& rect) {
  char text[128];
  std::snprintf(text, sizeof text, "%gx%g at %g,%g", rect.width, rect.height, rect.x, rect.y);
  return text;
}

geometry::Rect expected_rect(pugi::xml_node node) {
  for (const pugi::xml_attribute attribute : node.attributes()) {
    const std::string_view name = attribute.name();
    constexpr std::string_view understood[] = {
        "x", "y", "width", "height", "resolved-rows", "resolved-columns"};
    if (!std::ranges::contains(understood, name)) {
      throw Miss("unknown expectation " + std::string(name));
    }
  }
  const auto number = [&](const char* name) {
    const auto found = parse_number<double>(node.attribute(name).value());
    if (!found) throw Miss(std::string("an expectation has no number for ") + name);
    return *found;
  };
  return {number("x"), number("y"), number("width"), number("height")};
}

class Case {
 public:
  explicit Case(pugi::xml_node test) : rounds_(test.attribute("use-rounding").as_bool(true)) {
    // As on a page, the viewport is left-to-right whatever the root's direction.
    Box& root = build(only_element_in(test, "input"), 1);
    Box& page = add_box({.height = percent(100)});
    page.set_children(std::array{&root});
    lay_out(page, {viewport_side(test, "width"), viewport_side(test, "height")}, [](Box&) {});
    compare(root, only_element_in(test, "expectations"), {}, "root");
  }

 private:
  Box& add_box(Style style) {
    Box& box = boxes_.emplace_back();
    box.set_style(styles_.emplace_back(std::move(style)));
    return box;
  }

  Box& build(pugi::xml_node element, int depth) {
    if (depth > max_depth) throw Miss("the input is nested too deeply");
    const std::string_view tag = element.name();
    if (tag != "div" && tag != "text") throw Miss("unknown element <" + std::string(tag) + ">");
    Box& box = add_box(style_of(element));
    std::vector<Box*> children;
    for (const pugi::xml_node child : elements_in(element)) {
      children.push_back(&build(child, depth + 1));
    }
    if (const std::string_view text = element.child_value(); !text.empty()) {
      Box* anonymous = children.emplace_back(&add_box({}));
      anonymous->set_content(&texts_.emplace_back(text));
    }
    box.set_children(children);
    return box;
  }

  geometry::Rect measured(const Box& box, geometry::Point origin) const {
    if (!rounds_) return box.rect();
    const auto round = [](double length) { return std::floor(length + 0.5); };
    const geometry::Rect absolute = box.rect().moved(origin.x, origin.y);
    // The cases round a size at its absolute edges, but an offset as it is.
    return {round(box.rect().x), round(box.rect().y), round(absolute.right()) - round(absolute.x),
            round(absolute.bottom()) - round(absolute.y)};
  }

  void compare(const Box& box, pugi::xml_node node, geometry::Point origin,
               const std::string& path) const {
    const geometry::Rect got = measured(box, origin);
    const geometry::Rect expected = expected_rect(node);
    const double error =
        std::max({std::abs(got.x - expected.x), std::abs(got.y - expected.y),
                  std::abs(got.width - expected.width), std::abs(got.height - expected.height)});
    if (error > 0.1) throw Miss(path + " is " + describe(got) + ", not " + describe(expected));

    const auto nodes = elements_in(node);
    auto children = box.children();
    if (!children.empty() && children.back()->content())
      children = children.first(children.size() - 1);
    if (nodes.size() != children.size()) throw Miss(path + " has the wrong number of children");
    origin = origin + geometry::Point{box.rect().x, box.rect().y};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      compare(*children[index], nodes[index], origin, path + "/" + std::to_string(index));
    }
  }

  bool rounds_;
  std::deque<Style> styles_;
  std::deque<SquareText> texts_;
  std::deque<Box> boxes_;
};

}  // namespace

void check(pugi::xml_node test) { const Case checked(test); }

}  // namespace weft::layout::conformance
