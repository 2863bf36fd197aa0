#include <weft/runner/text.hpp>

#include <algorithm>

#include <weft/base/utf8.hpp>

namespace weft::runner {
namespace {

/// The size of the escape sequence that `bytes` starts with, by ECMA-48, or zero.
std::size_t escape_size(std::string_view bytes) {
  const auto skip = [&](std::size_t at, char low, char high) {
    while (at < bytes.size() && bytes[at] >= low && bytes[at] <= high) ++at;
    return at;
  };
  if (bytes.starts_with("\x1b[")) {
    const std::size_t last = skip(2, 0x20, 0x3f);
    return skip(last, 0x40, 0x7e) > last ? last + 1 : 0;
  }
  if (bytes.starts_with("\x1b]")) {
    const std::size_t last = skip(2, 0x20, 0x7e);
    if (bytes.substr(last).starts_with('\a')) return last + 1;
    if (bytes.substr(last).starts_with("\x1b\\")) return last + 2;
  }
  return 0;
}

bool is_unwelcome(std::string_view character) {
  const bool c1_control = character[0] == '\xC2' && static_cast<unsigned char>(character[1]) < 0xA0;
  return c1_control || character == "\xEF\xBF\xBE" || character == "\xEF\xBF\xBF";
}

}  // namespace

std::string printable(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const auto byte = static_cast<unsigned char>(bytes[0]);
    std::size_t size = 1;
    if ((byte >= 0x20 && byte < 0x7f) || byte == '\n' || byte == '\t') {
      text += bytes[0];
    } else if (byte >= 0x80) {
      size = character_size(bytes);
      text += size == 0 || is_unwelcome(bytes.substr(0, size)) ? "\uFFFD" : bytes.substr(0, size);
    } else if (size = escape_size(bytes); size == 0 && !bytes.starts_with("\r\n")) {
      text += {'\xE2', '\x90', static_cast<char>(0x80 + (byte == 0x7f ? 0x21 : byte))};
    }
    bytes.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return text;
}

std::string one_line(std::string_view bytes) {
  std::string text = printable(bytes);
  std::ranges::replace(text, '\n', ' ');
  return text;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string last_line(std::string_view text) {
  constexpr std::size_t longest = 200;
  text = trimmed(text);
  return one_line(text.substr(text.rfind('\n') + 1, longest));
}

std::string shell_words(std::span<const std::string> words) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@%";
  std::string line;
  for (const std::string& word : words) {
    if (!line.empty()) line += ' ';
    if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) {
      line += word;
      continue;
    }
    line += '\'';
    for (const char byte : word) line += byte == '\'' ? "'\\''" : std::string_view(&byte, 1);
    line += '\'';
  }
  return line;
}

void Excerpt::append(std::string_view bytes) {
  total_ += bytes.size();
  const std::string_view for_head = bytes.substr(0, head_size_ - head_.size());
  head_ += for_head;
  bytes.remove_prefix(for_head.size());
  tail_ += bytes.substr(bytes.size() - std::min(bytes.size(), tail_size_));
  if (tail_.size() > 2 * tail_size_) tail_.erase(0, tail_.size() - tail_size_);
}

std::string Excerpt::text() const {
  const std::string tail = tail_.substr(tail_.size() - std::min(tail_.size(), tail_size_));
  if (complete()) return head_ + tail;
  return head_ + "\n[... " + std::to_string(total_ - head_.size() - tail.size()) +
         " bytes left out ...]\n" + tail;
}

}  // namespace weft::runner
