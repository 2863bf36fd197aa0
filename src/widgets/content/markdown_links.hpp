#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

/// The syntax of escapes, labels and destinations, which blocks and inlines share.
namespace weft::commonmark {

/// What was read, and the offset after it.
struct Reading {
  std::string text;
  std::size_t end;
};

bool is_ascii_punctuation(char c);

/// "\*" or "&amp;".
std::optional<Reading> read_escape(std::string_view text, std::size_t at);
std::string unescaped(std::string_view text);

/// "[label]", in the form in which labels are compared.
std::optional<Reading> read_label(std::string_view text, std::size_t at);
/// The URL of `(url "title")`.
std::optional<Reading> read_inline_target(std::string_view text, std::size_t at);
/// What is between "<" and ">", if it is a URL or an email address.
std::optional<Reading> read_autolink(std::string_view text, std::size_t at);
/// "https://example.com", less any punctuation that follows it.
std::optional<Reading> read_bare_url(std::string_view text, std::size_t at);

/// A document's "[label]: url" lines.
class References {
 public:
  explicit References(std::size_t source_size) : allowance_((4 * source_size) + 100'000) {}

  /// Removes those that a paragraph starts with.
  void take_from(std::string& paragraph);
  std::optional<std::string> url_of(const std::string& label);

 private:
  std::map<std::string, std::string> urls_;
  /// The bytes of URL still to be given, so that one long one cannot be multiplied without end.
  std::size_t allowance_;
};

/// Whether it is relative, or has a scheme that cannot run code.
bool is_safe_url(std::string_view url, bool for_image);

}  // namespace weft::commonmark
