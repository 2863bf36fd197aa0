#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include <weft/spec/spec.hpp>

/// The language's vocabulary, as tables that the parser follows.
namespace weft::spec::grammar {

inline constexpr std::int64_t longest_window_side = 8192;
inline constexpr std::int64_t longest_wait = 36'525LL * 24 * 3600 * 1000;  ///< a century, in ms

enum class Type : std::uint8_t {
  locator,
  string,
  key,        ///< a string such as "Enter"
  chord,      ///< a string such as "ctrl+s"
  attribute,  ///< a word
  role,       ///< a word of `roles`
  metric,     ///< a word of `metrics`
  boolean,
  integer,
  count,      ///< 0 or more
  ordinal,    ///< 1 or more
  modifiers,  ///< a sum of `Chord::Modifier`
  word,       ///< one of the parameter's `choices`
  milliseconds,
  status,   ///< of HTTP
  address,  ///< a string such as "/p?q#h"
  window_side,
  picture,  ///< a file's name that ends in .png
  path,
  detail,   ///< a string no longer than a path
  chunk,    ///< a string of up to 64 KiB
  size,     ///< an unsigned 64-bit number, kept as its digits
  choice,   ///< (chosen "path") or (canceled), kept as the path or an empty string
  entries,  ///< a listing, kept as the fields of its reply
};

struct Parameter {
  Type type;
  std::string_view placeholder;  ///< how a message shows it
  /// Makes this a field. Fields follow the other arguments, in any order.
  std::string_view keyword;
  bool optional = false;
  std::span<const std::string_view> choices;
};

using Parameters = std::initializer_list<Parameter>;

struct LocatorForm {
  std::string_view name;
  Locator::Kind kind;
  Parameters parameters;
};

struct StepForm {
  std::string_view name;
  Verb verb;
  Group group;
  Parameters parameters;
};

extern const std::initializer_list<LocatorForm> locators;
extern const std::initializer_list<StepForm> steps;
extern const std::initializer_list<StepForm> setup_forms;
extern const Parameters entry;  ///< of a listing, after its kind
extern const std::span<const std::string_view> roles;
extern const std::span<const std::string_view> metrics;

}  // namespace weft::spec::grammar
