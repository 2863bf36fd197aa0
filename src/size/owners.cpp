#include "owners.hpp"

#include <algorithm>
#include <span>

#include <weft/base/format.hpp>

#include "outline.hpp"
#include "words.hpp"

namespace weft::size {
namespace {

constexpr std::string_view the_app = "the app", weft_core = "Weft core",
                           cpp_library = "C++ library", c_library = "C library",
                           c_text = "printf, scanf and C locale";

struct Rule {
  std::string_view owner;
  std::string_view clues;  ///< separated by spaces
};

/// By what follows `weft::` or `weft::detail::`. Signals, views and tasks have no namespace.
constexpr Rule weft_parts[] = {
    {"Weft widgets", "ui::"},
    {"Weft style", "style::"},
    {"Weft JSON", "json::"},
    {"Weft services", "port:: http:: files:: clipboard:: js:: storage::"},
    {"Weft web host", "web::"},
    {"Weft document", "document::"},
    {"Weft editing", "editing::"},
    {"Weft layout", "layout::"},
    {"Weft text", "text::"},
    {"Weft render", "render::"},
    {"Weft screen", "screen::"},
    {"Weft system", "system::"},
    {"Weft desktop host", "desktop::"},
    {"Weft specs", "spec:: drivers::"},
};

/// By anything in a name of libc++ or libstdc++. The first three are those that convert text.
constexpr Rule library_parts[] = {
    {"std::format",
     "__format format_ formatter vformat ::format __unicode grapheme conjunct width_estimation "
     "escaped_output"},
    {"std::to_chars", "to_chars from_chars POW5 POW10 __d2 __f2s precision_tables __MIN_BLOCK"},
    {"iostream and locale",
     "stream ios_base basic_ios filebuf stringbuf basic_file locale facet ctype codecvt collate "
     "punct num_get num_put money time_get time_put messages"},
    {"std::regex", "regex"},
    {"std::filesystem", "filesystem"},
};

/// By how a name starts. The unwinder and the demangler are written in C.
constexpr Rule runtime_parts[] = {
    {"exceptions and RTTI",
     "__cxa_ __cxxabi __gxx_ __dynamic_cast _Unwind_ uw_ execute_cfa execute_stack d_print "
     "cplus_demangle itanium_demangle"},
    {"std::to_chars", "ryu:: fast_float::"},
    {weft_core, "weft_"},
    {"Weft render", "hwy::"},
};

/// By anything in a C name. Only printf and scanf usually need arithmetic on long doubles.
constexpr Rule c_parts[] = {
    {c_text, "printf scan strftime strto pop_arg locale langinfo mbr mbs wcs wcr tf2 tf3"},
};

using Test = bool (*)(std::string_view name, std::string_view clue);
bool at_start(std::string_view name, std::string_view clue) { return name.starts_with(clue); }
bool anywhere(std::string_view name, std::string_view clue) { return name.contains(clue); }

std::string_view first_match(std::span<const Rule> rules, std::string_view name, Test test,
                             std::string_view otherwise) {
  for (auto [owner, clues] : rules) {
    while (!clues.empty()) {
      if (test(name, take_word(clues))) return owner;
    }
  }
  return otherwise;
}

std::string_view owner_of_name(std::string_view name, bool from_c) {
  // The lambda that `run` mounts does nothing but call the app's view.
  if (name == "weft::run::") return the_app;
  if (take(name, "weft::")) {
    take(name, "detail::");
    return first_match(weft_parts, name, at_start, weft_core);
  }
  if (name.starts_with("std::") || name.starts_with("__gnu_")) {
    return first_match(library_parts, name, anywhere, cpp_library);
  }
  if (name.starts_with("operator new") || name.starts_with("operator delete")) return cpp_library;
  if (name == "main" || name == "__original_main" || name == "__main_void") return the_app;
  std::string_view otherwise = the_app;
  if (from_c || name.starts_with("__")) {
    otherwise = first_match(c_parts, name, anywhere, c_library);
  } else if (name.starts_with(".L") || name.starts_with("CSWTCH.")) {
    otherwise = no_owner;  // the compiler's own constants
  }
  return first_match(runtime_parts, name, at_start, otherwise);
}

}  // namespace

Attribution attribute(std::string_view symbol, bool from_c) {
  const auto [name, lambda_homes] = outline_of(symbol);
  Attribution found{name, owner_of_name(name, from_c)};
  // A lambda is inlined into the template that calls it, and is most of that instance.
  for (const std::string& home : lambda_homes) {
    const std::string_view author = owner_of_name(home, false);
    const bool is_generic = found.owner == cpp_library || found.owner == weft_core;
    if (author == the_app || (is_generic && author.starts_with("Weft"))) {
      found = {concat(home, "lambda, in ", name), author};
    }
  }
  return found;
}

bool converts_text(std::string_view owner) {
  return owner == c_text ||
         std::ranges::contains(std::span(library_parts).first(3), owner, &Rule::owner);
}

}  // namespace weft::size
