#include "stylist.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include <weft/base/parse_number.hpp>
#include <weft/document/state.hpp>
#include <weft/style/style.hpp>
#include <weft/view/layer_protocol.hpp>

#include "defaults.hpp"

namespace weft::screen {
namespace {

using document::Node;
using style::State;
using style::Term;

constexpr auto container_terms = constant_style([] { return Style().height(percent(100)); });

bool is_container(const Node& element) {
  const Node* parent = element.parent;
  return parent && parent->tag == "body" && parent->first_child == &element;
}

/// Adds the terms of these sheets that hold, so that a later state wins over a later sheet.
void add_holding(std::vector<Term>& terms, States states,
                 std::initializer_list<std::span<const Term>> sheets) {
  for (; states != 0; states &= states - 1) {
    const auto state = static_cast<State>(std::countr_zero(states));
    for (const std::span<const Term> sheet : sheets) {
      for (const Term& term : sheet) {
        if (term.state == state) terms.push_back(term);
      }
    }
  }
}

}  // namespace

const Node* window_in(const Node& element) {
  if (element.attribute("role") != "dialog") return nullptr;
  const Node* child = element.first_child;
  while (child && !child->has("data-weft-window")) child = child->next;
  return child;
}

std::shared_ptr<const Look> Stylist::look_of(const Node& element, const Heritage& inherited,
                                             States states, bool lines_up) {
  const Defaults defaults = defaults_of(element);
  recipe_.inherited = inherited;
  recipe_.substance = defaults.substance;
  recipe_.inline_by_default = defaults.is_inline;
  recipe_.hidden = window_in(element) != nullptr;
  recipe_.is_window = element.tag == "body";
  recipe_.is_layer = false;
  recipe_.lines_up = lines_up;
  recipe_.terms.clear();
  if (is_container(element)) recipe_.terms.append_range(container_terms);

  states |= bit(State::always);
  if (defaults.substance == Substance::toggle && is_checked(element)) states |= bit(State::checked);
  read_attributes(element, states);
  add_holding(recipe_.terms, states, {defaults.terms, default_focus_ring()});
  add_holding(recipe_.terms, states, {element.static_style(), element.reactive_style()});
  return share();
}

void Stylist::read_attributes(const Node& element, States& states) {
  const Substance substance = recipe_.substance;
  const bool picture = substance == Substance::image || substance == Substance::drawing;
  for (const auto& [name, value] : element.attributes()) {
    if (name == "hidden") {
      recipe_.hidden = true;
    } else if (name == "inert") {
      recipe_.inherited.ignores_pointer = true;
    } else if (name == "dir") {
      recipe_.inherited.right_to_left = value == "rtl";
    } else if (name == "data-weft-window") {
      recipe_.is_window = true;
    } else if (name == protocol::layer_attribute) {
      recipe_.is_layer = true;
    } else if (name == "aria-current" && value != "false") {
      states |= bit(State::current);
    } else if (name == "disabled" && substance != Substance::plain && !picture) {
      states |= bit(State::disabled);
      states &= ~(bit(State::hovered) | bit(State::pressed));
    } else if (picture && (name == "width" || name == "height")) {
      const auto size = parse_number<float>(value);
      if (!size) continue;
      const Style hint = name == "width" ? Style().width(*size) : Style().height(*size);
      recipe_.terms.append_range(std::span<const Term>(hint));
    }
  }
}

std::shared_ptr<const Look> Stylist::anonymous(const Heritage& inherited) {
  auto terms = std::move(recipe_.terms);
  terms.clear();
  recipe_ = {.inherited = inherited, .terms = std::move(terms)};
  return share();
}

std::shared_ptr<const Look> Stylist::share() {
  if (const auto found = looks_.find(recipe_); found != looks_.end()) return found->second;
  if (looks_.size() >= sweep_at_) {
    std::erase_if(looks_, [](const auto& entry) { return entry.second.use_count() == 1; });
    sweep_at_ = std::max(sweep_at_, 2 * looks_.size());
  }
  return looks_.emplace(recipe_, std::make_shared<const Look>(recipe_)).first->second;
}

std::size_t Stylist::Hash::operator()(const Recipe& recipe) const {
  std::size_t hash = recipe.inherited.color.light ^ recipe.inherited.palette.hash();
  const auto mix = [&](std::size_t word) {
    hash = (std::rotl(hash, 5) ^ word) * 0x9e3779b97f4a7c15;
  };
  const text::Font& font = recipe.inherited.font;
  mix(std::size_t{std::bit_cast<std::uint32_t>(font.size)} << 32 | font.weight << 1 | font.italic);
  mix(std::to_underlying(font.family));
  mix(std::bit_cast<std::uint32_t>(recipe.inherited.line_height));
  for (const Term& term : recipe.terms) {
    mix(term.value ^ (std::size_t{term.dark} << 24) ^
        (std::size_t{std::to_underlying(term.property)} << 56));
  }
  return hash;
}

}  // namespace weft::screen
