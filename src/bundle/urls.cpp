#include "urls.hpp"

#include <algorithm>
#include <charconv>

#include <weft/base/lower_case.hpp>

namespace weft::bundle {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view word_breaks = " \t\r\n\"'`()<>{}=?#";

bool same_letters(std::string_view a, std::string_view b) {
  return in_lower_case(a) == in_lower_case(b);
}

/// Whether a text ends with `end`, and then perhaps blanks.
bool leads_up_with(std::string_view text, std::string_view end) {
  text = text.substr(0, text.find_last_not_of(blanks) + 1);
  return text.size() >= end.size() && same_letters(text.substr(text.size() - end.size()), end);
}

/// Whether a word stands where a URL may, given all the text before it and the character after.
bool may_be_url(std::string_view before, char after, Syntax syntax) {
  if (before.empty()) return false;
  const char opener = before.back();
  const bool has_suffix = after == '?' || after == '#';
  if (opener == '"' || opener == '\'' || opener == '`') {
    if (after != opener && !has_suffix) return false;
    before.remove_suffix(1);
    // Quotation marks in a page's prose make no string.
    return syntax != Syntax::page || leads_up_with(before, "=") || leads_up_with(before, "url(");
  }
  // As in `${folder}/app.wasm`.
  if (syntax == Syntax::script) return opener == '}' && (after == '`' || has_suffix);
  if (leads_up_with(before, "url(")) return true;
  return syntax == Syntax::page && opener == '=' &&
         (after == '>' || has_suffix || blanks.contains(after));
}

/// The syntax that a page has from this tag on.
Syntax after_tag(std::string_view tag, Syntax so_far) {
  if (same_letters(tag, "/script") || same_letters(tag, "/style")) return Syntax::page;
  if (so_far != Syntax::page) return so_far;
  if (same_letters(tag, "script")) return Syntax::script;
  return same_letters(tag, "style") ? Syntax::sheet : Syntax::page;
}

}  // namespace

std::vector<std::string_view> find_urls(std::string_view text, Syntax syntax) {
  std::vector<std::string_view> urls;
  if (syntax == Syntax::none) return urls;
  Syntax here = syntax;
  Syntax after_this_tag = syntax;
  for (std::size_t end = 0, start = 0;
       (start = text.find_first_not_of(word_breaks, end)) != text.npos;) {
    if (text.substr(end, start - end).contains('>')) here = after_this_tag;
    end = std::min(text.find_first_of(word_breaks, start), text.size());
    const std::string_view before = text.substr(0, start);
    const std::string_view word = text.substr(start, end - start);
    if (syntax == Syntax::page && before.ends_with('<')) after_this_tag = after_tag(word, here);
    if (end < text.size() && may_be_url(before, text[end], here)) urls.push_back(word);
  }
  return urls;
}

std::string percent_decoded(std::string_view url) {
  std::string decoded;
  while (!url.empty()) {
    unsigned char byte = 0;
    const bool escape =
        url.size() >= 3 && url[0] == '%' &&
        std::from_chars(url.data() + 1, url.data() + 3, byte, 16).ptr == url.data() + 3;
    decoded += escape ? static_cast<char>(byte) : url[0];
    url.remove_prefix(escape ? 3 : 1);
  }
  return decoded;
}

}  // namespace weft::bundle
