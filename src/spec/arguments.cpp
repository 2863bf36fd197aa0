#include "arguments.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <ranges>
#include <span>
#include <utility>

#include <weft/services/operations.hpp>
#include <weft/services/url.hpp>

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

template <class Number = std::int64_t>
Number parse_whole(const Datum& datum, std::string_view expected,
                   std::type_identity_t<Number> least,
                   std::type_identity_t<Number> most = std::numeric_limits<Number>::max()) {
  Number number = 0;
  std::from_chars(datum.text.data(), datum.text.data() + datum.text.size(), number);
  // Writing it back rules out overflow, trailing text, "+1" and "01" at once.
  const bool plain = datum.kind == Datum::Kind::word && std::to_string(number) == datum.text;
  if (!plain || number < least || number > most) reject_as_not(datum, expected);
  return number;
}

const std::string& parse_short_string(const Datum& datum, std::size_t most,
                                      std::string_view limit) {
  if (parse_string(datum).size() > most) {
    reject(datum.position, "this string is longer than " + std::string(limit));
  }
  return datum.text;
}

const std::string& parse_path(const Datum& datum) {
  if (!parse_short_string(datum, port::longest_path, "4,096 bytes").starts_with('/')) {
    reject_as_not(datum, "an absolute path");
  }
  return datum.text;
}

const std::string& parse_picture_name(const Datum& datum) {
  const std::string& name = parse_short_string(datum, 255, "255 bytes");
  if (!name.ends_with(".png") || name.starts_with('.') ||
      name.find_first_of("/\\") != std::string::npos) {
    reject_as_not(datum, R"(a name such as "start.png", with no folder)");
  }
  return name;
}

std::string parse_file_choice(const Datum& datum) {
  static constexpr std::string_view answers[] = {"chosen", "canceled"};
  const Datum& head = head_of(datum, R"((chosen "/path") or (canceled))");
  if (parse_choice(head, "choice", answers) == "chosen") {
    return std::get<std::string>(parse_arguments(datum, {{Type::path, "\"/path\""}}).front());
  }
  parse_arguments(datum, {});
  return "";
}

std::vector<std::string> parse_entries(const Datum& datum) {
  static constexpr std::string_view kinds[] = {"file", "directory", "symbolic-link", "other"};
  constexpr std::size_t most = 10'000;
  if (datum.kind != Datum::Kind::list) reject_as_not(datum, "a list of entries");
  if (datum.items.size() > most) reject(datum.position, "a listing has at most 10,000 entries");

  std::vector<std::string> fields;
  for (const Datum& entry : datum.items) {
    const Datum& head = head_of(entry, R"(an entry, such as (file "/a" 8))");
    fields.push_back(parse_choice(head, "kind of entry", kinds));
    for (Argument& argument : parse_arguments(entry, grammar::entry)) {
      fields.push_back(std::get<std::string>(std::move(argument)));
    }
  }
  return fields;
}

Argument parse_argument(const Datum& datum, const Parameter& parameter) {
  static constexpr std::string_view booleans[] = {"true", "false"};
  switch (parameter.type) {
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
    case Type::integer: return parse_whole(datum, "a whole number", Limits::min());
    case Type::count: return parse_whole(datum, "a whole number, 0 or more", 0);
    case Type::ordinal: return parse_whole(datum, "a whole number, counting from 1", 1);
    case Type::modifiers:
      return parse_whole(datum, "a sum of Control 1, Shift 2, Alt 4 and Meta 8", 0, 15);
    case Type::word: return parse_choice(datum, "word", parameter.choices);
    case Type::milliseconds:
      return parse_whole(datum, "whole milliseconds, from 0 up to a century", 0,
                         grammar::longest_wait);
    case Type::status: return parse_whole(datum, "a status from 200 to 599", 200, 599);
    case Type::address:
      if (Location().resolve(parse_string(datum))) return datum.text;
      reject_as_not(datum, "an address that starts with one /, or with ? or #");
    case Type::window_side:
      return parse_whole(datum, "whole pixels, from 1 to 8192", 1, grammar::longest_window_side);
    case Type::picture: return parse_picture_name(datum);
    case Type::path: return parse_path(datum);
    case Type::detail: return parse_short_string(datum, port::longest_path, "4,096 bytes");
    case Type::chunk: return parse_short_string(datum, port::chunk_size, "64 KiB");
    case Type::size:
      return std::to_string(parse_whole<std::uint64_t>(datum, "an unsigned 64-bit number", 0));
    case Type::choice: return parse_file_choice(datum);
    case Type::entries: return parse_entries(datum);
  }
  std::unreachable();
}

/// "; write (role ROLE [:name "name"])"
std::string usage(const Datum& form, grammar::Parameters parameters) {
  std::string text = "; write (" + form.items.front().text;
  for (const Parameter& parameter : parameters) {
    text.append(parameter.optional ? " [" : " ");
    if (!parameter.keyword.empty()) text.append(parameter.keyword).append(" ");
    text.append(parameter.placeholder).append(parameter.optional ? "]" : "");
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
    return parse_argument(*next++, parameter);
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
  for (const auto& [parameter, argument] : std::views::zip(parameters, arguments)) {
    if (parameter.optional || !std::holds_alternative<std::monostate>(argument)) continue;
    reject(form.position,
           "missing the field " + std::string(parameter.keyword) + usage(form, parameters));
  }
  return arguments;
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

void reject_as_not(const Datum& datum, std::string_view expected) {
  reject(datum.position,
         "expected " + std::string(expected) + ", but found " + shorten(to_source(datum)));
}

}  // namespace weft::spec
