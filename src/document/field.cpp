#include "field.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <limits>

#include "block.hpp"
#include "relations.hpp"
#include "viewing.hpp"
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
  std::string scratch;
  const auto written = parse_number(shown_text(field, scratch));
  double number = std::clamp(written.value_or((min + max) / 2), min, max);
  if (step > 0) number = min + (std::round((number - min) / step) * step);
  return format_number(number > max + (step / 1e6) ? number - step : number);
}

std::string number_value(const Node& field) {
  std::string scratch;
  std::string_view text = shown_text(field, scratch);
  if (text.ends_with('.')) text.remove_suffix(1);
  return std::string(parse_number(text) ? text : "");
}

bool has_line_break(std::string_view text) { return text.contains('\n') || text.contains('\r'); }

/// What HTML does to any text that becomes a field's value. It does not allocate.
void sanitize(const Node& field, std::string& text) noexcept {
  if (field.is("textarea")) editing::normalize_line_breaks(text);
  if (field.is("input") && has_line_break(text)) {
    std::erase_if(text, [](char c) { return c == '\n' || c == '\r'; });
  }
}

void show_text(const Node& field, std::string_view sanitized) {
  Field& state = *field.field;
  state.buffer.assign(sanitized);
  state.dirty = true;
  state.edited = false;
  tell_changed(field);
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
  const std::string_view shown =
      field.dirty ? field.buffer.text() : node.attribute("value").value_or("");
  return is_input(node, "number range") ? parse_number(shown) == parse_number(value)
                                        : shown == value;
}

void show_value_model(const Node& node) noexcept {
  Field& field = *node.field;
  if (!field.controlled) return;
  field.write_waits = field.composing;
  if (field.write_waits || shows(node, field.model)) return;
  show_text(node, field.model);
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
  static constexpr std::string_view types[] = {
      "text",   "checkbox", "radio",  "number", "button", "color",    "date",  "datetime-local",
      "email",  "file",     "hidden", "image",  "month",  "password", "range", "reset",
      "search", "submit",   "tel",    "time",   "url",    "week"};
  for (const std::string_view type : types) {
    if (equal_ignoring_case(type, written)) return type;
  }
  return "text";
}

bool is_input(const Node& node, std::string_view types) {
  return is_among(input_type(node), types);
}

std::string_view shown_text(const Node& field, std::string& scratch) {
  if (!field.field) return {};
  if (field.field->dirty) return field.field->buffer.text();
  if (field.is("textarea")) {
    const Node* only = field.first_child == field.last_child ? field.first_child : nullptr;
    if (only && only->is_text() && !only->text.contains('\r')) return only->text;
    scratch = text_content(field);
  } else {
    const std::string_view written = field.attribute("value").value_or("");
    if (!has_line_break(written)) return written;
    scratch = written;
  }
  sanitize(field, scratch);
  return scratch;
}

editing::Buffer& buffer_of(const Node& field) {
  editing::Buffer& buffer = field.field->buffer;
  if (field.field->dirty) return buffer;
  std::string scratch;
  if (const std::string_view text = shown_text(field, scratch); text != buffer.text()) {
    const Selection selection = buffer.selection();
    buffer.assign(text);
    buffer.select(selection);
  }
  return buffer;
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
  if (is_input(node, "range")) return range_value(node);
  std::string scratch;
  return std::string(shown_text(node, scratch));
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
    if (field.dirty && value_of(*option) == field.buffer.text()) return option;
    if (option->has("selected") || (!by_default && !option->has("disabled"))) by_default = option;
  }
  return field.dirty && field.controlled ? nullptr : by_default;
}

std::string option_label(const Node& option) {
  const std::string_view label = option.attribute("label").value_or("");
  return label.empty() ? fold_space(text_content(option)) : fold_space(label);
}

void set_text(const Node& field, std::string_view text) {
  std::string sanitized(text);
  sanitize(field, sanitized);
  show_text(field, sanitized);
}

void set_selection(const Node& field, Selection selection) {
  if (buffer_of(field).select(selection)) tell_changed(field);
}

void select_all(const Node& field) {
  set_selection(field, {.anchor = 0, .caret = buffer_of(field).text().size()});
}

void stop_composing(const Node& field) noexcept {
  field.field->composing = false;
  field.field->buffer.settle();
  tell_changed(field);
}

void set_checkedness(const Node& field, bool checked) noexcept {
  const auto set = [](const Node& each, bool state) {
    const bool changes = is_checked(each) != state;
    each.field->checked = state;
    if (changes) tell_changed(each);
  };
  set(field, checked);
  if (!checked) return;
  for_each_in_group(field, [&](const Node& each) { set(each, &each == &field); });
}

void reset_field(const Node& field) noexcept {
  Field& state = *field.field;
  state.dirty = false;
  state.edited = false;
  state.buffer.assign({});
  state.checked.reset();
  state.before_edits.reset();
  tell_changed(field);
}

void reserve_value(Field& field, std::size_t size) {
  field.buffer.reserve(size);
  field.model.reserve(size);
}

void write_model(const Node& field, std::string_view value) noexcept {
  field.field->controlled = true;
  field.field->model = value;
  sanitize(field, field.field->model);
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
