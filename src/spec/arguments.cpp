#include "arguments.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <span>
#include <utility>

#include "chord.hpp"
#include "wording.hpp"

namespace weft::spec {
namespace {

using grammar::Parameter;
using grammar::Type;
using Limits = std::numeric_limits<std::int64_t>;

const std::string& parse_string(const Datum& datum) {
  if (datum.kind != Datum::Kind::string) reject_as_not(datum, "a string in double quotes");
  return datum.text;
}

const std::string& parse_word(const Datum& datum, const std::string& kind) {
  if (datum.kind != Datum::Kind::word) reject_as_not(datum, "an unquoted " + kind);
  return datum.text;
}

const std::string& parse_choice(const Datum& datum, const std::string& kind,
                                std::span<const std::string_view> choices) {
  if (!std::ranges::contains(choices, parse_word(datum, kind))) {
    reject(datum.position, unknown(kind, datum.text, choices));
  }
  return datum.text;
}

std::int64_t parse_number(const Datum& datum, std::string_view expected, std::int64_t least,
                          std::int64_t most = Limits::max()) {
  std::int64_t number = 0;
  std::from_chars(datum.text.data(), datum.text.data() + datum.text.size(), number);
  // Writing it back rules out overflow, trailing text, "+1" and "01" at once.
  const bool plain = datum.kind == Datum::Kind::word && std::to_string(number) == datum.text;
  if (!plain || number < least || number > most) reject_as_not(datum, expected);
  return number;
}

Locator parse_locator(const Datum& datum) {
  const Datum& head = head_of(datum, R"(a locator, such as (role button :name "Save"))");
  const auto* form = std::ranges::find(grammar::locators, head.text, &grammar::LocatorForm::name);
  if (form == grammar::locators.end()) {
    reject(head.position,
           unknown("locator", head.text, grammar::locators, &grammar::LocatorForm::name));
  }

  Locator locator{.kind = form->kind, .source = to_source(datum)};
  std::vector<Argument> arguments = parse_arguments(datum, form->parameters);
  for (Argument& argument : arguments) {
    if (auto* operand = std::get_if<Locator>(&argument)) {
      locator.operands.push_back(std::move(*operand));
    } else if (const auto* ordinal = std::get_if<std::int64_t>(&argument)) {
      locator.ordinal = *ordinal;
    } else if (auto* text = std::get_if<std::string>(&argument)) {
      (&argument == arguments.data() ? locator.value : locator.name.emplace()) = std::move(*text);
    }
  }
  return locator;
}

Argument parse_argument(const Datum& datum, Type type) {
  static constexpr std::string_view booleans[] = {"true", "false"};
  switch (type) {
    case Type::locator: return parse_locator(datum);
    case Type::string: return parse_string(datum);
    case Type::key: {
      if (parse_string(datum).empty()) reject_as_not(datum, R"(a key, such as "Enter")");
      const auto key = parse_key(datum.text);
      if (!key) reject(datum.position, key.error());
      return std::string(*key);
    }
    case Type::chord: {
      auto chord = parse_chord(parse_string(datum));
      if (!chord) reject(datum.position, chord.error());
      return *std::move(chord);
    }
    case Type::attribute: return parse_word(datum, "attribute name");
    case Type::role:
      if (parse_word(datum, "role").starts_with("doc-")) return datum.text;
      return parse_choice(datum, "role", grammar::roles);
    case Type::metric: return parse_choice(datum, "metric", grammar::metrics);
    case Type::boolean: return parse_choice(datum, "boolean", booleans) == "true";
    case Type::integer: return parse_number(datum, "a whole number", Limits::min());
    case Type::count: return parse_number(datum, "a whole number, 0 or more", 0);
    case Type::ordinal: return parse_number(datum, "a whole number, counting from 1", 1);
    case Type::modifiers:
      return parse_number(datum, "a sum of Control 1, Shift 2, Alt 4 and Meta 8", 0, 15);
  }
  std::unreachable();
}

/// "; write (role ROLE [:name "name"])"
std::string usage(const Datum& form, grammar::Parameters parameters) {
  std::string text = "; write (" + form.items.front().text;
  for (const Parameter& parameter : parameters) {
    const bool is_field = !parameter.keyword.empty();
    if (is_field) text.append(" [").append(parameter.keyword);
    text.append(" ").append(parameter.placeholder).append(is_field ? "]" : "");
  }
  return text + ")";
}

/// The index of the parameter that a keyword names.
std::size_t find_field(const Datum& form, const Datum& keyword, grammar::Parameters parameters) {
  const auto* first = std::ranges::find_if(parameters, [](auto& p) { return !p.keyword.empty(); });
  const std::span fields(first, parameters.end());
  if (fields.empty() || keyword.kind != Datum::Kind::word) {
    reject(keyword.position,
           "unexpected argument " + shorten(to_source(keyword)) + usage(form, parameters));
  }
  const auto found = std::ranges::find(fields, keyword.text, &Parameter::keyword);
  if (found == fields.end()) {
    reject(keyword.position, unknown("field", keyword.text, fields, &Parameter::keyword));
  }
  return &*found - parameters.begin();
}

}  // namespace

const Datum& head_of(const Datum& form, std::string_view expected) {
  if (form.items.empty() || form.items.front().kind != Datum::Kind::word) {
    reject_as_not(form, expected);
  }
  return form.items.front();
}

std::vector<Argument> parse_arguments(const Datum& form, grammar::Parameters parameters) {
  std::vector<Argument> arguments;
  auto next = form.items.begin() + 1;
  const auto take = [&](const Parameter& parameter) {
    if (next == form.items.end()) {
      reject(form.position,
             "missing " + std::string(parameter.placeholder) + usage(form, parameters));
    }
    return parse_argument(*next++, parameter.type);
  };

  for (const Parameter& parameter : parameters) {
    arguments.push_back(parameter.keyword.empty() ? take(parameter) : Argument());
  }
  while (next != form.items.end()) {
    const Datum& keyword = *next++;
    const std::size_t index = find_field(form, keyword, parameters);
    if (!std::holds_alternative<std::monostate>(arguments[index])) {
      reject(keyword.position, "the field " + keyword.text + " is repeated");
    }
    arguments[index] = take(parameters.begin()[index]);
  }
  return arguments;
}

void reject_as_not(const Datum& datum, std::string_view expected) {
  reject(datum.position,
         "expected " + std::string(expected) + ", but found " + shorten(to_source(datum)));
}

}  // namespace weft::spec
