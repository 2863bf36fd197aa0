#include "field.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <limits>

#include "block.hpp"
#include "relations.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

struct Limits {
  double min;
  double max;
  double step;  ///< zero for "any"
};

std::optional<double> number_attribute(const Node& field, std::string_view name) {
  return field.attribute(name).and_then(parse_number);
}

Limits limits_of(const Node& field) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const bool range = is_input(field, "range");
  const double min = number_attribute(field, "min").value_or(range ? 0 : -infinity);
  const double max = number_attribute(field, "max").value_or(range ? 100 : infinity);
  const double step = number_attribute(field, "step").value_or(1);
  return {.min = min,
          .max = std::max(min, max),
          .step = field.attribute("step") == "any" ? 0 : (step > 0 ? step : 1)};
}

/// Fifteen digits hide the error of adding up steps such as 0.1.
std::string format_number(double number) {
  char digits[32];
  return {digits,
          std::to_chars(digits, std::end(digits), number, std::chars_format::general, 15).ptr};
}

/// A range always has a value: within its limits, and on a step.
std::string range_value(const Node& field) {
  const auto [min, max, step] = limits_of(field);
  double number = std::clamp(parse_number(shown_text(field)).value_or((min + max) / 2), min, max);
  if (step > 0) number = min + (std::round((number - min) / step) * step);
  return format_number(number > max + (step / 1e6) ? number - step : number);
}

std::string number_value(const Node& field) {
  std::string text = shown_text(field);
  if (text.ends_with('.')) text.pop_back();
  return parse_number(text) ? text : "";
}

/// Whether writing `value` would change nothing. Unlike `shown_text`, it does not allocate.
bool shows(const Node& node, std::string_view value) {
  const Field& field = *node.field;
  if (!field.dirty && node.is("select")) return false;
  if (!field.dirty && node.is("textarea")) {
    for (const Node& each : Descendants(node)) {
      if (!value.starts_with(each.text)) return false;
      value.remove_prefix(each.text.size());
    }
    return value.empty();
  }
  const std::string_view shown = field.dirty ? field.text : node.attribute("value").value_or("");
  return is_input(node, "number range") ? parse_number(shown) == parse_number(value)
                                        : shown == value;
}

void show_value_model(const Node& node) noexcept {
  Field& field = *node.field;
  if (!field.controlled) return;
  field.write_waits = field.composing;
  if (field.write_waits || shows(node, field.model)) return;
  set_text(node, field.model);
  count_update(node);
}

void show_checked_model(const Node& node) noexcept {
  const std::optional<bool> model = node.field->checked_model;
  if (!model || *model == is_checked(node)) return;
  set_checkedness(node, *model);
  count_update(node);
}

}  // namespace

std::string_view input_type(const Node& node) {
  if (!node.is("input")) return {};
  const std::string_view written = node.attribute("type").value_or("text");
  std::string_view types =
      "text checkbox radio number button color date datetime-local email file hidden image month "
      "password range reset search submit tel time url week";
  for (auto type = take_word(types); !type.empty(); type = take_word(types)) {
    if (equal_ignoring_case(type, written)) return type;
  }
  return "text";
}

bool is_input(const Node& node, std::string_view types) {
  return is_among(input_type(node), types);
}

std::string shown_text(const Node& field) {
  if (field.field->dirty) return field.field->text;
  if (field.is("textarea")) return text_content(field);
  return std::string(field.attribute("value").value_or(""));
}

std::string value_of(const Node& node) {
  if (node.is("option") && !node.has("value")) return fold_space(text_content(node));
  if (!node.field) return std::string(node.attribute("value").value_or(""));
  if (node.is("select")) {
    const Node* option = selected_option(node);
    return option ? value_of(*option) : "";
  }
  if (is_input(node, "checkbox radio") && !node.field->dirty && !node.has("value")) return "on";
  if (is_input(node, "number")) return number_value(node);
  return is_input(node, "range") ? range_value(node) : shown_text(node);
}

std::optional<double> number_of(const Node& field) {
  return is_input(field, "number range") ? parse_number(value_of(field)) : std::nullopt;
}

std::string stepped_value(const Node& field, double steps) {
  const auto [min, max, step] = limits_of(field);
  const double moved = number_of(field).value_or(0) + (steps * (step > 0 ? step : 1));
  return format_number(std::clamp(moved, min, max));
}

std::vector<const Node*> options_of(const Node& select) {
  std::vector<const Node*> options;
  for (const Node& each : Descendants(select)) {
    if (each.is("option")) options.push_back(&each);
  }
  return options;
}

const Node* selected_option(const Node& select) {
  const Field& field = *select.field;
  const Node* by_default = nullptr;
  for (const Node* option : options_of(select)) {
    if (field.dirty && value_of(*option) == field.text) return option;
    if (option->has("selected") || (!by_default && !option->has("disabled"))) by_default = option;
  }
  return field.dirty && field.controlled ? nullptr : by_default;
}

std::string option_label(const Node& option) {
  const std::string_view label = option.attribute("label").value_or("");
  return label.empty() ? fold_space(text_content(option)) : fold_space(label);
}

void set_text(const Node& field, std::string_view text) {
  Field& state = *field.field;
  state.dirty = true;
  state.edited = false;
  state.text = text;
  if (field.is("input")) std::erase_if(state.text, [](char c) { return c == '\n' || c == '\r'; });
  state.selection = {.anchor = state.text.size(), .caret = state.text.size()};
}

void set_checkedness(const Node& field, bool checked) noexcept {
  if (checked && is_input(field, "radio")) {
    for_each_in_group(field, [](const Node& each) { each.field->checked = false; });
  }
  field.field->checked = checked;
}

void reset_field(const Node& field) noexcept {
  Field& state = *field.field;
  state.dirty = false;
  state.edited = false;
  state.selection = {};
  state.checked.reset();
  state.before_edits.reset();
}

void reserve_value(Field& field, std::size_t size) {
  field.text.reserve(size);
  field.model.reserve(size);
}

void write_model(const Node& field, std::string_view value) noexcept {
  field.field->controlled = true;
  field.field->model = value;
  show_value_model(field);
}

void write_checked_model(const Node& field, bool checked) noexcept {
  field.field->checked_model = checked;
  show_checked_model(field);
}

void show_model(const Node& field) noexcept {
  show_value_model(field);
  for_each_in_group(field, [](const Node& each) { show_checked_model(each); });
}

}  // namespace weft::document
