#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

/// Small steps through text, for the highlighters, the editor and Markdown. They know ASCII alone.
namespace weft::scanning {

inline constexpr std::string_view blanks = " \t";

constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }
constexpr bool is_alphanumeric(char c) { return is_digit(c) || is_letter(c); }

/// Zero outside the text.
constexpr char byte_at(std::string_view text, std::size_t at) {
  return at < text.size() ? text[at] : '\0';
}

/// The first offset from `at` whose byte is not one of `bytes`, or the end.
constexpr std::size_t past(std::string_view text, std::size_t at, std::string_view bytes) {
  return std::min(text.find_first_not_of(bytes, at), text.size());
}

constexpr std::size_t past(std::string_view text, std::size_t at, bool (*test)(char)) {
  while (at < text.size() && test(text[at])) ++at;
  return at;
}

/// The end of the run of one byte that starts at `at`.
constexpr std::size_t past_run(std::string_view text, std::size_t at) {
  return past(text, at, text.substr(at, 1));
}

/// Past the quote that matches the one at `at`, or else the end. A backslash escapes.
constexpr std::size_t past_quoted(std::string_view text, std::size_t at) {
  const char quote = text[at];
  for (++at; at < text.size() && text[at] != quote; ++at) at += text[at] == '\\' ? 1 : 0;
  return std::min(at + 1, text.size());
}

constexpr std::size_t line_end(std::string_view text, std::size_t at) {
  return std::min(text.find('\n', at), text.size());
}

constexpr std::size_t line_start(std::string_view text, std::size_t at) {
  return text.substr(0, at).rfind('\n') + 1;
}

constexpr std::string_view trim_end(std::string_view text, std::string_view bytes = blanks) {
  return text.substr(0, text.find_last_not_of(bytes) + 1);
}

constexpr std::string_view trim(std::string_view text, std::string_view bytes = blanks) {
  return trim_end(text.substr(past(text, 0, bytes)), bytes);
}

/// Whether `word` is one of `words`, each of which has a space on both sides.
inline bool is_listed(std::string_view word, std::string_view words) {
  for (std::size_t at = 0; (at = words.find(word, at + 1)) < words.size();) {
    if (words[at - 1] == ' ' && byte_at(words, at + word.size()) == ' ') return true;
  }
  return false;
}

/// With "\n" for each "\r\n" and "\r".
inline std::string with_line_feeds(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; (at = text.find('\r')) < text.size();) {
    plain.append(text.substr(0, at)) += '\n';
    text.remove_prefix(at + (byte_at(text, at + 1) == '\n' ? 2 : 1));
  }
  plain += text;
  return plain;
}

}  // namespace weft::scanning
