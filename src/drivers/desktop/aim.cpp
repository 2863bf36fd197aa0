#include "aim.hpp"

#include <array>

#include <weft/base/error.hpp>
#include <weft/base/function.hpp>
#include <weft/document/state.hpp>

namespace weft::drivers {
namespace {

using document::Node;

/// The middle first.
std::array<double, 7> stops_across(double from, double to) {
  const auto share = [&](double part) { return from + ((to - from) * part); };
  return {share(0.5), share(0.25), share(0.75), from + 3, to - 3, from + 0.5, to - 1};
}

/// Tries places across the part of the element that is in view.
std::optional<Spot> first_spot(const screen::Screen& screen, const Node& element,
                               FunctionRef<bool(const Node&)> accepts) {
  const std::optional<screen::Placement> placement = screen.placement_of(element);
  if (!placement || placement->visible.empty()) return std::nullopt;
  const geometry::Rect& area = placement->visible;
  const auto works = [&](geometry::Point at) {
    const Node* hit = placement->window->element_at(at);
    return hit && accepts(*hit);
  };

  // As on the other hosts, a click in a field puts the caret after its text.
  constexpr double field_margin = 36;
  if (is_text_field(element) && area.width > 2 * field_margin) {
    const geometry::Point end{
        .x = area.right() - field_margin,
        .y = element.is("input") ? area.y + (area.height / 2) : area.bottom() - 4};
    if (works(end)) return Spot{placement->window, end};
  }
  for (const double y : stops_across(area.y, area.bottom())) {
    for (const double x : stops_across(area.x, area.right())) {
      if (works({x, y})) return Spot{placement->window, {x, y}};
    }
  }
  return std::nullopt;
}

std::optional<Spot> spot_on_itself(const screen::Screen& screen, const Node& element) {
  return first_spot(screen, element, [&](const Node& hit) { return &hit == &element; });
}

bool is_in_label_of(const Node& hit, const Node& control) {
  const Node* label = &hit;
  while (label && !label->is("label")) label = label->parent;
  if (!label || !is_field(control)) return false;
  return label->has("for") ? label->attribute("for") == control.attribute("id")
                           : contains(*label, control);
}

}  // namespace

std::optional<Spot> spot_on(const screen::Screen& screen, const Node& element) {
  // Its own area comes first, so that a row is not taken for a button in it.
  if (const std::optional<Spot> spot = spot_on_itself(screen, element)) return spot;
  return first_spot(screen, element, [&](const Node& hit) {
    return contains(element, hit) || is_in_label_of(hit, element);
  });
}

std::optional<Spot> spot_beside(const screen::Screen& screen, const Node& element) {
  for (const Node* outer = element.parent; outer; outer = outer->parent) {
    if (const std::optional<Spot> spot = spot_on_itself(screen, *outer)) return spot;
  }
  return std::nullopt;
}

void explain_no_spot(const screen::Screen& screen, const Node& element) {
  const Node* cover = nullptr;
  first_spot(screen, element, [&](const Node& hit) { return (cover = &hit) != nullptr; });
  if (!cover) fail({"wrong-element: this <", element.tag, "> has no area in view"});
  if (contains(*cover, element)) {
    fail({"wrong-element: the pointer passes through this <", element.tag, ">, to a <", cover->tag,
          "> around it"});
  }
  fail({"wrong-element: this <", element.tag, "> is covered by a <", cover->tag, ">"});
}

}  // namespace weft::drivers
