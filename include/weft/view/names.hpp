#pragma once

#include <cstddef>
#include <string_view>

#include <weft/base/misuse.hpp>

/// Names of tags, attributes and events are constants, checked while compiling. So a host never
/// meets one that it must refuse, and no text from a user can become one.
namespace weft {
namespace detail {

constexpr char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool same_letters(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (lower(a[i]) != lower(b[i])) return false;
  }
  return true;
}

/// Whether `name` is one of the space-separated `words`, in any case.
constexpr bool is_one_of(std::string_view name, std::string_view words) {
  for (std::size_t start = 0, end = 0; start < words.size(); start = ++end) {
    while (end < words.size() && words[end] != ' ') ++end;
    if (same_letters(name, {words.data() + start, end - start})) return true;
  }
  return false;
}

consteval bool is_markup_name(std::string_view name, std::string_view punctuation) {
  for (const char each : name) {
    const bool letter = lower(each) >= 'a' && lower(each) <= 'z';
    if (!letter && (each < '0' || each > '9') && !punctuation.contains(each)) return false;
  }
  return !name.empty() && lower(name[0]) >= 'a' && lower(name[0]) <= 'z';
}

}  // namespace detail

/// A tag's name, from a literal. A malformed one does not compile, nor do `script`, `style` and
/// `template`.
struct TagName {
  const char* text;  ///< as it was given

  consteval TagName(const char* name) : text(name) {
    if (!detail::is_markup_name(name, "-_.")) {
      detail::misuse("weft: a tag's name is a letter, then letters, digits and dashes");
    }
    if (detail::is_one_of(name, "script style template")) {
      detail::misuse("weft: script, style and template elements belong in the page, not in a view");
    }
  }
};

/// Where a part's text goes. It is for Weft's own use.
enum class Use : unsigned char {
  text,
  attribute,
  url,       ///< an attribute that the browser may follow
  url_list,  ///< several, separated by semicolons
  boolean,   ///< an attribute that is present or absent
  classes,
  class_flag,
  value,
  checked,
  style,
  focus,
};

/// An attribute's name, from a literal. A malformed one does not compile, nor do `style`, `srcdoc`
/// and those that start with "on".
struct AttributeName {
  const char* text;          ///< as it was given
  Use use = Use::attribute;  ///< how a value is written to it

  consteval AttributeName(const char* name) : text(name) {
    using detail::is_one_of;
    if (!detail::is_markup_name(name, "-_.:")) {
      detail::misuse("weft: an attribute's name is a letter, then letters, digits and dashes");
    }
    if (is_one_of(std::string_view(name).substr(0, 2), "on")) {
      detail::misuse("weft: an on... attribute would run text as code; use on(event, handler)");
    }
    if (is_one_of(name, "style srcdoc")) {
      detail::misuse("weft: style and srcdoc attributes would parse text; use the typed style");
    }
    if (is_one_of(name, "class")) use = Use::classes;
    // SVG's animation elements can copy `to`, `from`, `by` and `values` into a link.
    if (is_one_of(name, "href xlink:href src action formaction data to from by")) use = Use::url;
    if (is_one_of(name, "values")) use = Use::url_list;
    if (is_one_of(name,
                  "allowfullscreen autofocus autoplay checked controls default disabled "
                  "formnovalidate hidden inert ismap itemscope loop multiple muted novalidate open "
                  "playsinline readonly required reversed selected")) {
      use = Use::boolean;
    }
  }
};

/// An attribute's name that starts with "aria-".
struct AriaName : AttributeName {
  consteval AriaName(const char* name) : AttributeName(name) {
    if (!std::string_view(name).starts_with("aria-")) {
      detail::misuse("weft: aria takes an attribute's whole name, such as aria-expanded");
    }
  }
};

/// Text that must be a constant, such as a class's name.
struct Literal {
  const char* text;  ///< as it was given

  consteval Literal(const char* constant) : text(constant) {}
};

}  // namespace weft
