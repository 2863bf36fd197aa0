#include "validity.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ranges>
#include <string>

#include <weft/base/error.hpp>

#include "field.hpp"
#include "presence.hpp"
#include "relations.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

[[noreturn]] void not_modelled(std::string_view what, std::string_view value) {
  fail({"not-modelled: validating ", what, " is not modelled headless, and a field holds \"", value,
        "\""});
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Whether the text is one or more letters, digits and `others`.
bool is_word(std::string_view text, std::string_view others) {
  return !text.empty() && std::ranges::all_of(text, [&](char c) {
    return is_letter(c) || is_digit(c) || others.contains(c);
  });
}

bool all_parts(std::string_view text, char separator, bool (*test)(std::string_view)) {
  return !text.empty() && std::ranges::all_of(std::views::split(text, separator), [&](auto part) {
    return test(std::string_view(part));
  });
}

bool is_domain(std::string_view text) {
  return all_parts(text, '.', [](std::string_view label) {
    return is_word(label, "-") && label.size() < 64 && label.front() != '-' && label.back() != '-';
  });
}

bool is_email(std::string_view text) {
  text = trim(text);
  const std::size_t at = text.find('@');
  if (at == std::string_view::npos || !is_word(text.substr(0, at), ".!#$%&'*+/=?^_`{|}~-"))
    return false;
  if (!is_ascii(text)) not_modelled("an international domain", text);
  return is_domain(text.substr(at + 1));
}

/// A domain that cannot be read as an IP address or as Punycode, with an optional port.
bool is_plain_authority(std::string_view text) {
  const std::string_view host = text.substr(0, text.find(':'));
  const std::string_view port = text.substr(std::min(host.size() + 1, text.size()));
  return is_domain(host) && !host.contains("--") && is_letter(host[host.rfind('.') + 1]) &&
         std::ranges::all_of(port, is_digit) && port.size() < 6 && parse_integer(port) < 65536;
}

/// Decides only the plain cases: no scheme, or a web address with an ordinary host or with none.
bool is_url(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return false;
  if (is_among(text.substr(0, colon), "ftp http https ws wss")) {
    const std::size_t host = text.find_first_not_of('/', colon + 1);
    if (host == std::string_view::npos) return false;
    if (is_plain_authority(text.substr(host, text.find_first_of("/?#", host) - host))) return true;
  }
  not_modelled("this kind of URL", text);
}

bool is_date(std::string_view text) {
  const auto fits = [](char c, char form) { return form == '0' ? is_digit(c) : c == form; };
  if (!std::ranges::equal(text, std::string_view("0000-00-00"), fits)) return false;
  const auto number = [&](std::size_t at) { return parse_integer(text.substr(at)).value_or(0); };
  return number(0) > 0 && (std::chrono::year(number(0)) / number(5) / number(8)).ok();
}

bool is_valid_date(const Node& field, std::string_view value) {
  const std::string_view min = field.attribute("min").value_or(value);
  const std::string_view max = field.attribute("max").value_or(value);
  if (field.has("step") || !is_date(value) || !is_date(min) || !is_date(max)) {
    not_modelled("a date with a step, or not written as yyyy-mm-dd,", value);
  }
  return min <= value && value <= max;
}

bool is_valid_number(const Node& field, double value) {
  const auto number = [&](const char* name) {
    return field.attribute(name).and_then(parse_number);
  };
  if (value < number("min").value_or(value) || value > number("max").value_or(value)) return false;
  if (equal_ignoring_case(field.attribute("step").value_or(""), "any")) return true;
  const double base = number("min").value_or(number("value").value_or(0));
  const double step = number("step") > 0 ? number("step").value_or(1) : 1;
  const double steps = std::abs(value - base) / step;
  // Chromium counts in decimal, and forgives an error of one part in 2^24 of a step.
  if (steps > 0x1p26 && (step != std::trunc(step) || steps > 0x1p48))
    not_modelled("so many steps", value_of(field));
  return std::abs(std::remainder(value - base, step)) <= step * 0x1p-24;
}

/// Lengths bind only what a person has typed.
bool has_valid_length(const Node& field, std::string_view value) {
  const auto limit = [&](const char* name) {
    return field.attribute(name).and_then(parse_integer).value_or(-1);
  };
  const auto length = static_cast<int>(utf16_length(value));
  return !field.field->edited ||
         (length >= limit("minlength") && (limit("maxlength") < 0 || length <= limit("maxlength")));
}

bool is_valid_text(const Node& field, std::string_view value) {
  if (!has_valid_length(field, value)) return false;
  if (is_input(field, "url") && !is_url(value)) return false;
  if (is_input(field, "email") &&
      !(field.has("multiple") ? all_parts(value, ',', is_email) : is_email(value)))
    return false;
  if (field.is("input") && field.has("pattern")) not_modelled("a pattern", value);
  return true;
}

bool is_valid_radio(const Node& radio) {
  bool required = false;
  for_each_in_group(radio, [&](const Node& each) { required |= each.has("required"); });
  return !required || checked_in_group(radio);
}

/// An empty first option is a placeholder, and no choice.
bool has_choice(const Node& select) {
  if (select.has("multiple") || select.has("size")) not_modelled("a list box", value_of(select));
  const Node* option = selected_option(select);
  return option && !(value_of(*option).empty() && option->parent == &select &&
                     option == options_of(select).front());
}

}  // namespace

bool is_valid(const Node& control) {
  if (!control.field || is_natively_disabled(control)) return true;
  const bool required = control.has("required");
  if (control.is("select")) return !required || has_choice(control);
  if (control.has("readonly") || is_input(control, "button color hidden image range reset submit"))
    return true;
  if (is_input(control, "radio")) return is_valid_radio(control);
  if (is_input(control, "checkbox")) return !required || is_checked(control);

  std::string value = value_of(control);
  if (is_input(control, "email url")) value = std::string(trim(value));
  if (is_input(control, "number")) {
    if (const auto number = number_of(control)) return is_valid_number(control, *number);
    const std::string_view typed = control.field->edited ? control.field->buffer.text() : "";
    if (typed.starts_with('+')) not_modelled("a leading plus", typed);
    if (!typed.empty()) return false;
  }
  if (value.empty()) return !required;
  if (is_text_field(control)) return is_valid_text(control, value);
  if (is_input(control, "date")) return is_valid_date(control, value);
  not_modelled("a time, week, month or file", value);
}

}  // namespace weft::document
