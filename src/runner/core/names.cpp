#include <weft/runner/names.hpp>

#include <algorithm>
#include <cstdint>
#include <ranges>

#include <weft/runner/text.hpp>

namespace weft::runner {
namespace {

constexpr std::size_t longest_name = 256;
constexpr std::size_t longest_segment = 64;
constexpr std::size_t hash_digits = 8;

bool is_letter(char byte) { return byte >= 'a' && byte <= 'z'; }
bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_alphanumeric(char byte) { return is_letter(byte) || is_digit(byte); }

bool is_leaf(std::string_view segment) {
  const auto allowed = [](char byte) {
    return is_alphanumeric(byte) || std::string_view("._-").contains(byte);
  };
  return !segment.empty() && segment.size() <= longest_segment && segment != "." &&
         segment != ".." && std::ranges::all_of(segment, allowed);
}

/// Letters only, so that it may follow a dash in any segment.
std::string hash_of(std::string_view text, std::size_t digits) {
  Fingerprint fingerprint;
  fingerprint.add(text);
  std::string letters;
  for (std::uint64_t bits = fingerprint.value(); letters.size() < digits; bits /= 26) {
    letters += static_cast<char>('a' + bits % 26);
  }
  return letters;
}

/// "ParsesUTF8_Files" becomes "parses-utf-8-files-" and a hash.
std::string simplified(std::string_view segment) {
  std::string word;
  char previous = 0;
  for (const char byte : segment) {
    const bool capital = byte >= 'A' && byte <= 'Z';
    const char lower = capital ? static_cast<char>(byte - 'A' + 'a') : byte;
    const bool boundary = !is_alphanumeric(lower) || (capital && is_letter(previous)) ||
                          is_digit(byte) != is_digit(previous);
    if (boundary && !word.empty() && word.back() != '-') word += '-';
    if (word.empty() && is_digit(byte)) word = "n-";
    if (is_alphanumeric(lower)) word += lower;
    previous = byte;
  }
  word.resize(std::min(word.size(), longest_segment - hash_digits - 1));
  if (!word.empty() && word.back() != '-') word += '-';
  return word + hash_of(segment, hash_digits);
}

}  // namespace

bool is_word(std::string_view segment) {
  const auto is_part = [](auto part) {
    return !part.empty() && (is_letter(part[0]) ? std::ranges::all_of(part, is_alphanumeric)
                                                : std::ranges::all_of(part, is_digit));
  };
  return is_leaf(segment) && is_letter(segment[0]) &&
         std::ranges::all_of(std::views::split(segment, '-'), is_part);
}

std::optional<std::string> name_fault(std::string_view name) {
  if (name.size() > longest_name) return "it is longer than 256 bytes";
  for (auto slash = name.find('/'); slash != std::string_view::npos; slash = name.find('/')) {
    if (!is_word(name.substr(0, slash))) {
      return "'" + one_line(name.substr(0, slash)) + "' is not lower-case words joined by dashes";
    }
    name.remove_prefix(slash + 1);
  }
  if (is_leaf(name)) return std::nullopt;
  return "'" + one_line(name) + "' is not 1 to 64 of a-z, 0-9, dot, underscore and dash";
}

std::string name_for(std::string_view label) {
  std::string name;
  std::string_view rest = label;
  for (auto slash = rest.find('/'); slash != std::string_view::npos; slash = rest.find('/')) {
    const std::string_view segment = rest.substr(0, slash);
    name += (is_word(segment) ? std::string(segment) : simplified(segment)) + '/';
    rest.remove_prefix(slash + 1);
  }
  name += is_leaf(rest) ? std::string(rest) : simplified(rest);
  if (name.size() <= longest_name) return name;
  // Keep the folders that fit, and let a hash stand for the whole.
  constexpr std::size_t long_hash = 13;
  name.resize(name.rfind('/', longest_name - long_hash - 1) + 1);
  return name + hash_of(label, long_hash);
}

bool is_tag(std::string_view tag) { return is_word(tag.substr(tag.starts_with('!') ? 1 : 0)); }

std::optional<std::string> excluding_tag(std::span<const std::string> tags,
                                         std::span<const std::string> missing_features) {
  for (const std::string& tag : tags) {
    const bool declines = tag.starts_with('!');
    if (std::ranges::contains(missing_features, tag.substr(declines ? 1 : 0)) != declines)
      return tag;
  }
  return std::nullopt;
}

}  // namespace weft::runner
