#include "markdown_links.hpp"

#include <algorithm>
#include <utility>

#include <weft/base/lower_case.hpp>

#include "scanning.hpp"

namespace weft::commonmark {
namespace {

using namespace scanning;

constexpr std::string_view link_space = " \t\n";
constexpr std::size_t longest_label = 999;
constexpr int deepest_parentheses = 32;
constexpr std::size_t no_end = std::string_view::npos;

constexpr std::pair<std::string_view, char32_t> named_characters[] = {
    {"amp", U'&'},    {"lt", U'<'},    {"gt", U'>'},    {"quot", U'"'},  {"apos", U'\''},
    {"nbsp", 0xA0},   {"copy", U'©'},  {"reg", U'®'},   {"trade", U'™'}, {"deg", U'°'},
    {"middot", U'·'}, {"times", U'×'}, {"ndash", U'–'}, {"mdash", U'—'}, {"hellip", U'…'},
    {"larr", U'←'},   {"rarr", U'→'},  {"euro", U'€'},  {"laquo", U'«'}, {"raquo", U'»'},
};

std::string encoded(char32_t code) {
  if (code == 0 || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) code = 0xFFFD;
  const int more = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
  constexpr char32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
  std::string bytes(1, static_cast<char>(leads[more] | (code >> (6 * more))));
  for (int left = more; left-- > 0;) bytes += static_cast<char>(0x80 | ((code >> (6 * left)) & 63));
  return bytes;
}

/// What `name` stands for between "&" and ";".
std::optional<char32_t> character_named(std::string_view name) {
  for (const auto& [known, code] : named_characters) {
    if (known == name) return code;
  }
  const bool hex = lower(byte_at(name, 1)) == 'x';
  if (!name.starts_with('#') || name.size() < (hex ? 3 : 2) || name.size() > 8) return std::nullopt;
  const std::string_view digits("0123456789abcdef", hex ? 16 : 10);
  std::size_t code = 0;
  for (const char digit : name.substr(hex ? 2 : 1)) {
    if (!digits.contains(lower(digit))) return std::nullopt;
    code = (code * digits.size()) + digits.find(lower(digit));
  }
  return static_cast<char32_t>(code);
}

bool is_visible(char c) { return static_cast<unsigned char>(c) > ' ' && c != 127; }
bool is_in_url(char c) { return is_visible(c) && c != '<' && c != '>'; }

std::size_t past_character(std::string_view text, std::size_t at) {
  return at + (text[at] == '\\' && is_ascii_punctuation(byte_at(text, at + 1)) ? 2 : 1);
}

/// Past the `closer` of what opens at `at`, unless one of `forbidden` comes first.
std::size_t past_enclosed(std::string_view text, std::size_t at, char closer,
                          std::string_view forbidden) {
  for (++at; at < text.size() && !forbidden.contains(text[at]); at = past_character(text, at)) {
    if (text[at] == closer) return at + 1;
  }
  return no_end;
}

std::optional<Reading> read_destination(std::string_view text, std::size_t at) {
  if (byte_at(text, at) == '<') {
    const std::size_t end = past_enclosed(text, at, '>', "<\n");
    if (end == no_end) return std::nullopt;
    return Reading{unescaped(text.substr(at + 1, end - at - 2)), end};
  }
  std::size_t end = at;
  int depth = 0;
  for (; is_visible(byte_at(text, end)) && depth <= deepest_parentheses;
       end = past_character(text, end)) {
    if (text[end] == ')' && depth == 0) break;
    depth += int{text[end] == '('} - int{text[end] == ')'};
  }
  if (depth != 0) return std::nullopt;
  return Reading{unescaped(text.substr(at, end - at)), end};
}

/// Past the space and title that follow a destination, or else `at`.
std::size_t past_title(std::string_view text, std::size_t at) {
  const std::size_t start = past(text, at, link_space);
  const char opener = byte_at(text, start);
  if (start == at || !std::string_view("\"'(").contains(opener)) return at;
  const std::size_t end =
      opener == '(' ? past_enclosed(text, start, ')', "(") : past_enclosed(text, start, opener, "");
  return end == no_end ? at : end;
}

/// Past the end of the line, if only blanks come before that.
std::size_t past_empty_rest(std::string_view text, std::size_t at) {
  at = past(text, at, blanks);
  return at == text.size() ? at : text[at] == '\n' ? at + 1 : no_end;
}

bool is_absolute_url(std::string_view text) {
  const auto is_in_scheme = [](char c) {
    return is_alphanumeric(c) || c == '+' || c == '.' || c == '-';
  };
  const std::size_t size = past(text, 0, is_in_scheme);
  return size >= 2 && size <= 32 && is_letter(text[0]) && byte_at(text, size) == ':';
}

bool is_email_address(std::string_view text) {
  const auto is_in_mailbox = [](char c) {
    return is_alphanumeric(c) || std::string_view(".!#$%&'*+/=?^_`{|}~-").contains(c);
  };
  const auto is_in_host = [](char c) { return is_alphanumeric(c) || c == '.' || c == '-'; };
  const std::size_t sign = past(text, 0, is_in_mailbox);
  return sign > 0 && byte_at(text, sign) == '@' && is_alphanumeric(byte_at(text, sign + 1)) &&
         past(text, sign + 1, is_in_host) == text.size() && is_alphanumeric(text.back());
}

}  // namespace

bool is_ascii_punctuation(char c) { return c > ' ' && c < 127 && !is_alphanumeric(c); }

std::optional<Reading> read_escape(std::string_view text, std::size_t at) {
  if (past_character(text, at) == at + 2) return Reading{std::string(1, text[at + 1]), at + 2};
  if (text[at] != '&') return std::nullopt;
  const std::size_t size = text.substr(at + 1, 9).find(';');
  const auto code = size == no_end ? std::nullopt : character_named(text.substr(at + 1, size));
  if (!code) return std::nullopt;
  return Reading{encoded(*code), at + size + 2};
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    if (const auto escape = read_escape(text, at)) {
      plain += escape->text;
      at = escape->end;
    } else {
      plain += text[at++];
    }
  }
  return plain;
}

std::optional<Reading> read_label(std::string_view text, std::size_t at) {
  if (byte_at(text, at) != '[') return std::nullopt;
  const std::size_t end = past_enclosed(text.substr(0, at + longest_label + 2), at, ']', "[");
  if (end == no_end) return std::nullopt;
  std::string label;
  for (const char c : trim(text.substr(at + 1, end - at - 2), link_space)) {
    if (!link_space.contains(c)) {
      label += lower(c);
    } else if (!label.ends_with(' ')) {
      label += ' ';
    }
  }
  return Reading{std::move(label), end};
}

std::optional<Reading> read_inline_target(std::string_view text, std::size_t at) {
  if (byte_at(text, at) != '(') return std::nullopt;
  std::optional<Reading> url = read_destination(text, past(text, at + 1, link_space));
  if (!url) return std::nullopt;
  url->end = past(text, past_title(text, url->end), link_space);
  if (byte_at(text, url->end++) != ')') return std::nullopt;
  return url;
}

std::optional<Reading> read_autolink(std::string_view text, std::size_t at) {
  const std::size_t end = past(text, at + 1, is_in_url);
  const std::string_view inside = text.substr(at + 1, end - at - 1);
  if (byte_at(text, end) != '>' || !(is_absolute_url(inside) || is_email_address(inside)))
    return std::nullopt;
  return Reading{std::string(inside), end + 1};
}

std::optional<Reading> read_bare_url(std::string_view text, std::size_t at) {
  std::string_view url = text.substr(at);
  const std::size_t host = url.starts_with("https://") ? 8 : url.starts_with("http://") ? 7 : 0;
  if (host == 0 || !is_alphanumeric(byte_at(url, host))) return std::nullopt;
  if (at > 0 && !std::string_view(" \t\n*_~(").contains(text[at - 1])) return std::nullopt;

  url = url.substr(0, past(url, 0, is_in_url));
  auto unopened = std::ranges::count(url, ')') - std::ranges::count(url, '(');
  while (std::string_view("?!.,:;*_~'\"").contains(url.back()) ||
         (url.back() == ')' && unopened-- > 0)) {
    url.remove_suffix(1);
  }
  return Reading{std::string(url), at + url.size()};
}

void References::take_from(std::string& paragraph) {
  const std::string_view text = paragraph;
  std::size_t at = 0;
  while (auto label = read_label(text, at)) {
    if (label->text.empty() || byte_at(text, label->end) != ':') break;
    const std::size_t start = past(text, label->end + 1, link_space);
    auto url = read_destination(text, start);
    if (!url || url->end == start) break;
    // What looks like a title on the next line may be the start of the paragraph.
    std::size_t end = past_empty_rest(text, past_title(text, url->end));
    if (end == no_end) end = past_empty_rest(text, url->end);
    if (end == no_end) break;
    urls_.try_emplace(std::move(label->text), std::move(url->text));
    at = end;
  }
  paragraph.erase(0, at);
}

std::optional<std::string> References::url_of(const std::string& label) {
  const auto found = urls_.find(label);
  if (found == urls_.end() || found->second.size() > allowance_) return std::nullopt;
  allowance_ -= found->second.size();
  return found->second;
}

bool is_safe_url(std::string_view url, bool for_image) {
  const std::size_t end = url.find_first_of(":/?#");
  if (byte_at(url, end) != ':') return true;
  const std::string scheme = in_lower_case(url.substr(0, end));
  if (scheme == "data") return for_image && url.substr(end).starts_with(":image/");
  return scheme == "https" || scheme == "http" || (scheme == "mailto" && !for_image);
}

}  // namespace weft::commonmark
